slug: ribbon
name: a black throat ribbon
aliases: [throat ribbon]
description: >-
  Stockholm silk, with two stiff places. It takes a little from whoever carries it, steadily, and gives
  back what they take from others.
