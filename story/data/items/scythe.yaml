slug: scythe
name: a long scythe
aliases: [scythe, lie]
room: garden
description: >-
  A lie, as they say at home. The blade came from Sweden wrapped in a petticoat, and has been whetted until
  it is no wider than two fingers. It was laid across a grandfather's chest once, to keep him down, and did.
