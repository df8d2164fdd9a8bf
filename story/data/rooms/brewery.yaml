slug: brewery
num: 13
name: The Brewery Yard
aliases: [brewery, yard, excelsior, kellers]
environment: brewery
coords: [0, 2, 0]
exits: {north: cellar-stairs, southeast: pool, south: upper-lane}
description: >-
  The Excelsior Brewery shuts the head of the ravine with three floors of yellow limestone and a chimney.
  Steam leaks from the louvres and comes down as a fine, sweet rain. A dray stands loaded with kegs, its
  shafts on the ground. A street lamp stands by the office. To the north an arch has been cut into the
  hill, and the cobbles before it are white with frost.
landmarks: [brewery, chimney, dray]
details:
  - names: [brewery, sign, limestone, office, excelsior]
    text: >-
      ANDREW KELLER can still be read on the wall, under one thin coat of paint. A butcher named Hamm holds
      the papers now. The Hollow goes on saying Keller's, having only just learned to.
  - names: [chimney, steam, louvres, rain]
    text: >-
      The kettle is never let go cold. Children from the shacks come and stand against the chimney on winter
      mornings, in order of size.
  - names: [dray, kegs, keg, shafts, wagon]
    text: >-
      Lager for the saloons on Third Street. The horses are stabled in town; they would not stand in this
      yard after dark.
  - names: [street lamp, lamp, unlit lamp]
    text: >-
      A proper iron one, from Pittsburgh. Its wick has been pinched out, and there is a thread of grey silk
      caught in the little door.
  - names: [arch, cobbles, frost, hill]
    text: >-
      The way to the ice cellars. The frost lies there in July too, and the Germans are proud of it.
