slug: widows-shack
num: 8
name: The Widow's Shack
aliases: [widow, widows shack, widow's shack]
environment: shack
coords: [-1, -1, 0]
exits: {east: lower-lane, west: garden}
description: >-
  One room, papered with newspapers and scoured with sand. The stove is banked for the night. A painted
  chest stands open against the wall, much the finest thing in the house. Before she went up to town the
  widow laid the table for one, with porridge and a candle, and drew out the chair. The back door gives west
  onto a garden.
landmarks: [table, chest, newspapers]
details:
  - names: [newspapers, newspaper, paper, wall, walls]
    text: >-
      Hemlandet, from Chicago, pasted up in order so that a person can follow the war in France from the bed
      to the door. Paris is surrounded just above the woodbox.
  - names: [stove]
    text: >-
      A cracked Yankee cookstove with a brick for one leg. Two dozen of other people's collars wait beside
      it to be ironed.
  - names: [chest, painted chest, trunk]
    text: >-
      Blue, with roses, and lettered KERSTIN OLSDOTTER, ST. PAUL, MINNESOTA, NORD AMERIKA. A husband's name
      was painted out before it left the ship.
  - names: [table, porridge, candle, chair]
    text: >-
      The dead come home tonight, and he was buried at sea, so she has allowed him a long candle. The
      porridge is untouched. There is salt water on the seat of the chair.
  - names: [door, back door]
    text: >-
      Hung on hinges of boot leather. A path of flat stones leads from it to the cabbages.
