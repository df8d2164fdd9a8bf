slug: meeting-shack
num: 7
name: The Meeting Shack
aliases: [meeting, church, chapel, meeting house]
environment: shack
coords: [-1, 0, 0]
exits: {north: graves, east: lamp}
description: >-
  This is the one shack with a whole floor. Six benches face a lectern made from a herring barrel, and a
  shelf behind it has been built for a parish book. A model ship hangs from the ridgepole, as in the coast
  churches at home. The pastor comes down from town every third Sunday. The north door, toward the graves,
  is just wider than a coffin.
landmarks: [benches, lectern, ship]
details:
  - names: [benches, bench, floor]
    text: >-
      Men to the right, women to the left. The back bench is kept empty on this night of the year, and the
      dust on it is disturbed in nineteen places.
  - names: [lectern, barrel, herring barrel]
    text: >-
      Scrubbed with lye and draped with a good tablecloth. In warm weather, during a long sermon, the
      herring comes back.
  - names: [shelf]
    text: >-
      In Sweden the pastor wrote down everyone: born, wed, moved away, dead. Here they could afford the shelf
      but not the book, which makes it odd that there is one.
  - names: [ship, model ship, ridgepole]
    text: >-
      A brig out of Göteborg, whittled during ten weeks aboard her. She hangs with her bow to the west. By
      morning she has always swung round.
  - names: [door, north door]
    text: >-
      It has a bolt on the inside, and the bolt has been left drawn, out of courtesy.
