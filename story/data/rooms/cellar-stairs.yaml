slug: cellar-stairs
num: 14
name: The Cellar Stairs
aliases: [stairs, cellar stairs, stairhead]
environment: brewery
coords: [0, 3, 0]
exits: {south: brewery, down: ice-cellar}
description: >-
  Inside the arch, thirty-one stairs go down into the sandstone. An oak chute for ice runs beside them under
  a block and tackle, and one link of the chain is brighter than the rest. Brass tallies hang on a row of
  pegs by a clock. The air coming up is cold enough to see. The fourth step has been scrubbed much more than
  the others.
landmarks: [stairs, chute, pegs]
details:
  - names: [stairs, step, steps, fourth step, sandstone, arch]
    text: >-
      Dished by boots and gritted with sawdust. The fourth has been scrubbed with lye, then sanded, and at
      last turned over.
  - names: [chute, oak chute]
    text: >-
      A cake of ice weighs three hundred pounds at the top of it and goes like a train at the bottom. The
      rule is that a man calls out before letting go.
  - names: [chain, link, tackle, block, block and tackle]
    text: >-
      The new link cost eight cents. The old one had been reported twice.
  - names: [pegs, peg, tallies, tally]
    text: >-
      A man hangs up his number when he goes home. Every peg is filled but 14.
  - names: [clock]
    text: >-
      It says ten minutes to six. It has been sent to the clockmaker three times, and goes perfectly well at
      the clockmaker's.
