slug: pool
num: 5
name: The Black Pool
aliases: [pool, black pool, pond]
environment: water
coords: [1, 1, 0]
exits: {northwest: brewery, south: creek}
description: >-
  Below a broken dam the creek slows and opens into a pool that shows no stars. A mill wheel stands in it to
  the axle, turning a little, against the current. White lilies are in flower among the first plates of ice.
  A flat stone lies in the middle, a long step too far from shore, and the bank facing it is trodden bare.
landmarks: [pool, mill wheel, lilies]
details:
  - names: [pool, water, ice]
    text: >-
      Boys sounded it one summer with a clothesline and a flatiron. They ran out of line. The flatiron was
      on their doorstep in the morning, with the line neatly coiled.
  - names: [mill wheel, wheel, dam, axle, mill]
    text: >-
      A Yankee built here to grind corn and gave up in two seasons. He said the wheel kept time, and he
      could not stand it.
  - names: [lilies, lily, flowers]
    text: >-
      Näckrosor, the kind that grow in the lakes of Småland. They are three months out of season and four
      thousand miles out of place.
  - names: [stone, flat stone]
    text: >-
      Worn to a shallow seat. People have thrown things onto it: a twist of snuff, a thimble, a wedding ring
      that nearly missed.
  - names: [bank, shore, prints]
    text: >-
      The heel marks go round in a ring. Toward the water they get closer together.
