slug: token-sigrid
name: a visiting card
aliases: [visiting card, calling card, card]
description: >-
  Madame Silfverhjelm, in copperplate, on a card gone the colour of tea. At Home has been struck out, very
  neatly, a long time ago.
