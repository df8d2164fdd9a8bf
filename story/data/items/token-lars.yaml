slug: token-lars
name: a spare wick
aliases: [spare wick, wick]
description: >-
  Five inches of flat cotton, trimmed square and never lit. It has been carried in an inside pocket so long
  that it has the curve of an old man's ribs.
