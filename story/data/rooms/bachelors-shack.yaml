slug: bachelors-shack
num: 9
name: The Bachelors' Shack
aliases: [bachelors, bachelors shack, bunkhouse]
environment: shack
coords: [1, -1, 0]
exits: {north: creek, west: lower-lane}
description: >-
  Twelve men rent the six bunks, by turns, days and nights. The place smells of snuff and wet wool. Socks
  hang the whole length of the stovepipe, and a hand of cards lies where it was thrown down at sunset.
  Someone has pinned an unfinished letter to the wall beside a photograph. The creek runs under one corner,
  and can be seen through the floor.
landmarks: [bunks, stovepipe, letter]
details:
  - names: [bunks, bunk, beds]
    text: >-
      Straw ticks that have not been cold since April. Each post is carved with a parish and a sum of money,
      and the sums are being whittled down.
  - names: [stovepipe, socks, stove, wool]
    text: >-
      Twenty-three socks, all grey, each darned with a different colour so that there need be no fighting.
  - names: [letter, wall]
    text: >-
      Dear Mother, I have a fine house by a stream, with a view of the city. We eat white bread on weekdays.
      Do not send Karin yet.
  - names: [photograph, picture]
    text: >-
      A young man in a silk hat and a watch chain, one hand on a pillar. The hat, the chain and the pillar
      belong to the photographer.
  - names: [cards, hand, floor]
    text: >-
      Four hands were dealt and three men were playing. One card has slid to a gap in the floor, and is
      being held there from below.
