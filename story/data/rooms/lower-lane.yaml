slug: lower-lane
num: 3
name: Lower Lane
aliases: [lower, south lane]
environment: path
coords: [0, -1, 0]
exits: {north: lamp, east: bachelors-shack, west: widows-shack}
description: >-
  Planks laid end to end carry the lane over black mud. The newest comers live at this end, where the creek
  floods first, and some have got no further than a roof. Washing has frozen on a line between two open
  doors, east and west. A street lamp leans at the last plank. Beyond it lie the reeds of the river
  flats.
landmarks: [planks, street lamp, washing]
details:
  - names: [street lamp, lamp, unlit lamp]
    text: >-
      The wick is trimmed and the glass is clean. It went out at dusk, in no wind, and there is a wet
      thumbprint on the inside of the pane.
  - names: [planks, plank, mud]
    text: >-
      Railroad property, every one. The mud beside them holds the prints of forty families going up to town
      for the night, and one set, barefoot, coming down.
  - names: [washing, line, shirts]
    text: >-
      Three shirts and a child's shift, stiff as stockfish. They are cut from flour sacks, and the shift
      reads SUPERFINE across the back.
  - names: [roof, doors, door]
    text: >-
      Four poles and a lid of sod, with an America trunk beneath it for table, bed and cupboard. The
      neighbours who have doors have left them open, so that nothing need trouble to knock.
  - names: [reeds, flats, river, river flats]
    text: >-
      Half a mile of marsh, and then the Mississippi. A late steamboat is feeling for the levee, ringing her
      bell.
