slug: bluff-path
num: 18
name: The Bluff Path
aliases: [path, bluff path]
environment: bluff
coords: [2, 0, 0]
exits: {east: bluff, south: camp, west: creek}
description: >-
  A path climbs from the creek in short turns, through bur oaks that have kept their leaves. Halfway up it
  rises out of the fog and passes a cairn, then squeezes round a boulder with a flat top. Small tracks cross
  the sand here, a different sort each morning. Wood smoke drifts from a gap in the brush to the south.
landmarks: [oaks, cairn, boulder]
details:
  - names: [oaks, oak, bur oaks, leaves]
    text: >-
      Thick, low and older than the Territory. Their roots cross the path at just the spacing of stairs.
  - names: [cairn, stones]
    text: >-
      Whoever passes adds a pebble. Nobody has ever carried up a large one, and it is shoulder high.
  - names: [boulder, rock]
    text: >-
      Red granite, like nothing else in the ravine. The old people say a giant threw it at a church bell,
      missed, and lay down to think it over.
  - names: [tracks, sand, path]
    text: >-
      Tonight, something with three toes and a tail, that stood a good while in the middle of the way as
      though waiting to be argued with.
  - names: [fog, smoke, brush, gap]
    text: >-
      From here the Hollow is a trough of milk with one yellow spot in it. The smoke to the south smells of
      green willow and scorched hair.
