slug: graves
num: 6
name: The Cholera Graves
aliases: [graves, graveyard, cemetery, cholera graves]
environment: graves
coords: [-1, 1, 0]
exits: {east: upper-lane, south: meeting-shack, southwest: tracks}
description: >-
  Nineteen wooden crosses lean on a shelf of the hillside, all of one summer. Behind them runs a long mound
  from the week when there was no time for crosses. Lime still whitens the ground. Under a birch at the end
  of the row is one short grave, and all around it the dead leaves have been lifted, looked under, and laid
  back in their places.
landmarks: [crosses, birch, mound]
details:
  - names: [crosses, cross, graves, row]
    text: >-
      The names were put on with a hot nail. Per Ersson, Anna his wife. A girl from Östergötland. A man off
      the boat. Every one says 1854.
  - names: [mound, long mound]
    text: >-
      Thirty feet long and sunken down the middle. The city's count was nine. The man who dug it says
      twenty-six.
  - names: [birch, tree]
    text: >-
      It seeded itself that autumn, and is as tall now as a tree of sixteen years should be. A notch has
      been made in the bark each year, at the height a boy would have reached.
  - names: [short grave, grave, small grave]
    text: >-
      OLLE, 5 ÅR. The grave beside it is a woman's, dated two days later, and the grass on that one has
      never lain flat.
  - names: [lime, ground, leaves, hillside]
    text: >-
      The city sent six barrels of quicklime and no doctor. The leaves lie over it in rows, like plates put
      out to dry.
