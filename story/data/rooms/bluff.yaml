slug: bluff
num: 19
name: The Sandstone Bluff
aliases: [bluff, sandstone, cliff]
environment: bluff
coords: [3, 0, 0]
exits: {southwest: camp, west: bluff-path}
description: >-
  White sandstone stands sixty feet high under a half moon. Weather has rounded it into a long shape, with a
  rise like a shoulder and a fold like a drawn-up knee. Cedars grow along the brow. Names are cut all over
  the lower ledge, but none near the small cave at the north end, where the grass leans out, and after a
  long time leans in.
landmarks: [sandstone, ledge, cave]
details:
  - names: [sandstone, bluff, shape, shoulder, knee, giant]
    text: >-
      Soft enough to carve with a spoon, and a little warmer than the night. From close by it is only rock.
      It is from the corner of the eye that it has an ear.
  - names: [ledge, names]
    text: >-
      Soldiers, raftsmen, a Sunday school. The ledge is split into five blunt lengths, and the shortest lies
      across the others like a thumb.
  - names: [cave, grass]
    text: >-
      No bigger than an oven door. Air goes out of it for about a minute, then in for about a minute. A
      swallow has built there and seems used to it.
  - names: [cedars, cedar, brow]
    text: >-
      Two shaggy rows, nearly meeting in the middle. Beyond them on the height are the burial mounds, which
      were old when the Dakota came to lay their own dead there.
  - names: [moon, half moon]
    text: >-
      Eight nights short of full, and going down behind the steeples of the town.
