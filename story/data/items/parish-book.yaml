slug: parish-book
name: the parish book
aliases: [book, register, parish register]
room: meeting-shack
description: >-
  A tall book in grey boards, ruled for those who move in and those who move away. Nobody in the Hollow
  bought it. It is on the shelf on this night only, and the ink is always just dry.
fixed: It belongs on its shelf, where the next person can be written in it.
