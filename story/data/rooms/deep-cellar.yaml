slug: deep-cellar
num: 17
name: The Deep Cellar
aliases: [deep, deep cellar]
environment: cellar
dark: true
coords: [0, 4, -1]
exits: {southeast: fallen-gallery, south: ice-cellar}
description: >-
  This chamber is on none of the brewery's plans. It has been furnished. A Brussels carpet covers the sand,
  and two gilt chairs face each other across a tea table. A piano case lies on trestles with its lid ajar.
  There is a mirror, turned to the wall. Along the foot of that wall stand eleven pairs of shoes, all poor,
  all carefully blacked.
landmarks: [piano case, carpet, shoes]
details:
  - names: [piano case, case, piano, lid, trestles]
    text: >-
      STOCKHOLM TO NEW YORK. KEEP FROM DAMP AND SUNLIGHT. It holds a pillow, and four inches of Swedish
      earth.
  - names: [carpet, brussels carpet, sand]
    text: >-
      Roses on a dark red ground. It was chosen by somebody practical.
  - names: [chairs, chair, table, tea table]
    text: >-
      One cup, for the guest. The hostess's chair is as good as new, and the other has been gripped until
      the gilt came off the arms.
  - names: [mirror, wall]
    text: >-
      The maker's label on the back is dated 1788. It has been dusted on this side only.
  - names: [shoes, shoe, pairs]
    text: >-
      Clogs, brogans, a girl's button boots. Each pair has a card with a name and a date. It is the only
      record anybody made.
