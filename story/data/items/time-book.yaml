slug: time-book
name: a brewery time-book
aliases: [time-book, timebook, ledger]
room: brewery
description: >-
  Ice gang, winter of 1866. Against number 14, on the ninth of February, the hour of coming is written and
  the hour of going is not. A clerk has docked him the ten minutes.
