slug: garden
num: 10
name: The Garden Plot
aliases: [garden, plot, garden plot]
environment: garden
coords: [-2, -1, 0]
exits: {north: tracks, east: widows-shack}
description: >-
  Behind the shacks a strip of hillside has been dug into beds and held up with a dry stone wall. The
  potatoes are lifted; a few cabbages stand in the frost. Moss has taken the shaded end, thick and very
  green. A young apple tree is tied to a stake, with a scarecrow to keep it company. Cinder steps go north
  up to the railroad.
landmarks: [beds, apple tree, wall]
details:
  - names: [beds, bed, cabbages, potatoes, earth]
    text: >-
      Black soil, two feet deep, and not a stone in it. The first man to dig here sat down and would not
      speak for an hour.
  - names: [wall, stone wall, steps, cinder steps]
    text: >-
      They had to fetch the stones from the creek. Nobody from Småland could believe in a field without a
      wall.
  - names: [moss]
    text: >-
      Nobody planted it and nobody weeds it. It keeps whatever ground it gains, and a dry month only makes
      it wait.
  - names: [apple tree, tree, apple, stake]
    text: >-
      The slip crossed the Atlantic stuck in a raw potato. It has borne one apple, which was cut in
      fourteen.
  - names: [scarecrow]
    text: >-
      It wears the coat of a Swedish crown soldier. Its owner was glad to find it honest work.
