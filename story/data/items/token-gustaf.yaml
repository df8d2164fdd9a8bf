slug: token-gustaf
name: a broken link
aliases: [broken link, old link, link]
description: >-
  Half-inch iron, worn to a thread at one end and parted there. Two strokes have been filed in the side, one
  for each time it was reported.
