slug: upper-lane
num: 2
name: Upper Lane
aliases: [upper, north lane]
environment: path
coords: [0, 1, 0]
exits: {north: brewery, south: lamp, west: graves}
description: >-
  The oldest shacks stand here, built of slab wood and packing cases, each borrowing a wall from the last. A
  spring runs out of the bank into a sunken barrel. The lane has been strewn with chopped spruce, as for a
  funeral, as far as a low gate on the west side. From the north, where the wagon ruts climb, comes a smell
  of wet malt.
landmarks: [shacks, spring, gate]
details:
  - names: [shacks, shack, cases, packing cases, wall, walls]
    text: >-
      Trappers put up the first of them and walked away. The Swedes added a board at a time. One wall says
      THIS SIDE UP, upside down.
  - names: [spring, barrel, bank, water]
    text: >-
      The only water in the Hollow that anyone will drink. A dipper hangs on a chain, and over it is burned
      in Swedish and English: NOT FROM THE CREEK.
  - names: [spruce, twigs, lane]
    text: >-
      At home it is laid to show a coffin the road to the churchyard, with the tips pointing away from the
      house so the dead will not find their way back. Somebody has turned every twig around.
  - names: [gate, latch]
    text: >-
      Knee high, and made from the side of a child's bed. The latch is rubbed bright on the graveyard side.
  - names: [ruts, wagon ruts]
    text: >-
      A brewery dray made them, turning round. The driver will come this far and no farther.
