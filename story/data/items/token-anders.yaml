slug: token-anders
name: a collar stud
aliases: [stud, collar stud]
description: >-
  Mother-of-pearl, for a fifteen-inch neck. It has been buried and dug up a number of times, and washed
  after each.
