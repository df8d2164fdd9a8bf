slug: token-nacken
name: a lump of rosin
aliases: [rosin, lump of rosin]
description: >-
  Dark as creek water, with a groove worn across it by one bow. Held to the ear, it is just about to begin.
