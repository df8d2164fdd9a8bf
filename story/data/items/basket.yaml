slug: basket
name: a basket of sand
aliases: [basket, sand]
room: lamp
description: >-
  A birch-root basket of fine yellow sand, from no shore near here. It is dry in spite of the fog, and warm
  as noon. There is a small crack in the surface, where something underneath has turned over. A
  label on the handle says: adopt truffle.
fixed: >-
  It is heavier than it looks, and something in it is asleep. To take that along, type `adopt truffle`.
