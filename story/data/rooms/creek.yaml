slug: creek
num: 4
name: Phalen Creek
aliases: [creek, bridge, footbridge, phalen]
environment: water
coords: [1, 0, 0]
exits: {north: pool, east: bluff-path, south: bachelors-shack, west: lamp}
description: >-
  The creek comes down quick and brown, carrying foam from the brewery. A footbridge of two logs crosses it,
  with a knife driven into the handrail and a street lamp at the far end. Downstream, privies stand
  out over the current on stilts. Upstream the bank narrows to a foot's width, and the noise of the water
  has something very like a tune in it.
landmarks: [creek, footbridge, privies]
details:
  - names: [creek, water, foam, current, bank]
    text: >-
      It is named for Edward Phelan, who staked a claim here, was tried for murdering his partner, and got
      off. Nobody has spelled him the same way twice.
  - names: [footbridge, bridge, logs, handrail, knife]
    text: >-
      The knife is rusted fast. Steel over running water keeps what lives there from climbing out, and
      mothers in the Hollow check it as they would a stove door.
  - names: [street lamp, lamp, unlit lamp]
    text: >-
      Its well is full to the brim with creek water, six feet above the creek. A minnow is turning round in
      it.
  - names: [privies, privy, stilts]
    text: >-
      Seven in a row, each at the end of its own plank. One has a heart sawn in the door and a curtain
      behind the heart.
  - names: [tune, noise]
    text: >-
      A polska, in three uneven beats. It stops when listened for and takes up again at the same bar.
