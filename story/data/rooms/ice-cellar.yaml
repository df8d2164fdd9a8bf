slug: ice-cellar
num: 15
name: The Ice Cellar
aliases: [ice, ice cellar, cellar, cellars]
environment: cellar
dark: true
coords: [0, 3, -1]
exits: {north: deep-cellar, east: fallen-gallery, up: cellar-stairs}
description: >-
  Last winter's ice is stacked to the vault in blocks, packed with sawdust and ticking as it settles. Lager
  casks taller than a man lie along the other wall. Meltwater runs off in a gutter. The brewery's whitewash
  ends at a low passage to the north, and an opening to the east has been boarded over, though not lately,
  and the boards are on the floor.
landmarks: [ice, casks, sawdust]
details:
  - names: [ice, blocks, block, vault]
    text: >-
      Sawn from Lake Phalen in February. One block has a perch in it, on its way somewhere.
  - names: [casks, cask, lager]
    text: >-
      Each is chalked with the day it was filled and the day it may be woken. Someone has corrected the
      German spelling, in a fine sloping hand.
  - names: [sawdust, floor, gutter, meltwater]
    text: >-
      Hobnails have been everywhere in it. So has the hem of a long skirt, with no footprints underneath.
  - names: [boards, opening]
    text: >-
      They were nailed on from this side and came off from the other.
  - names: [whitewash, passage, wall]
    text: >-
      The last stroke trails off at knee height. The brush is still there, and the bucket, and the man's
      cap.
