slug: tracks
num: 11
name: The Railroad Grade
aliases: [tracks, railroad, railway, grade, rails]
environment: path
coords: [-2, 0, 0]
exits: {northeast: graves, south: garden, west: fever-shed}
description: >-
  The Lake Superior and Mississippi has cut its grade along the side of the ravine, straight through
  whatever was there. The rails are new and the ties still bleed pitch. A telegraph wire hums above a white
  signboard. An old footpath comes down from the graves, goes under the iron, and comes out on the west
  side, where it is lost in sumac.
landmarks: [rails, telegraph, signboard]
details:
  - names: [rails, rail, iron, ties, grade, tracks]
    text: >-
      Open to Duluth since August. Frost has furred the ground right up to the eastern rail, in the shape of
      two bare feet, side by side, many times over.
  - names: [telegraph, wire, telegraph wire]
    text: >-
      It is carrying the price of wheat over the heads of people who came here for want of bread.
  - names: [signboard, sign]
    text: >-
      DANGER, KEEP OFF THE TRACK. It is in English, for the benefit of the Swedes who laid the track.
  - names: [footpath, path]
    text: >-
      It was worn in a single summer, by men walking in pairs, six feet apart.
  - names: [sumac, bushes]
    text: >-
      Dark red and head high. A corner of grey roof shows through it to the west.
