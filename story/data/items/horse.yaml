slug: horse
name: a painted wooden horse
aliases: [horse, wooden horse, toy, dala horse, häst]
room: fever-shed
description: >-
  Pine, a hand high, red as a barn, with a flower for a saddle. One ear has been chewed. Under the belly is
  cut a small, uneven O.
