slug: tongs
name: a pair of ice tongs
aliases: [ice tongs]
description: >-
  A yard of black iron, stamped 14, with points like a pike's. They are made to take hold of three hundred
  pounds that does not want to come, and can be wielded.
