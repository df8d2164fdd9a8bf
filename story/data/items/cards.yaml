slug: cards
name: a packet of eleven cards
aliases: [eleven cards]
description: >-
  Maja Lind, Nils Holm, the younger Sjöberg, and eight more, in a fine sloping hand. Whoever carries them
  has the feeling of being one of a crowd.
