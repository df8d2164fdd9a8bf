slug: fever-shed
num: 12
name: The Fever Shed
aliases: [shed, fever shed, pest house, pesthouse]
environment: shack
coords: [-3, 0, 0]
exits: {east: tracks}
description: >-
  They carried the sick here in 1854, well away from the rest, and afterward nobody would come near enough
  to burn it. Sumac has grown through the roof. Eight rope cots stand in two rows under a tally in chalk.
  The last cot is shorter than the others. Beside it the shaking of the trains has worked a floorboard loose
  and tipped it up.
landmarks: [cots, chalk, floorboard]
details:
  - names: [cots, cot, rope cots, short cot]
    text: >-
      The ropes have rotted through. On the rail of the short one, someone small has scratched a fence and a
      gate.
  - names: [chalk, tally]
    text: >-
      Strokes in fives, forty-five in all. The first are upright and even. The last ten are by another hand.
  - names: [floorboard, board, floor, hole]
    text: >-
      A hollow underneath, as long as a forearm, bedded with dry grass. A button has been set at one end for
      a trough. It was a stable.
  - names: [sumac, roof]
    text: >-
      The stems come up between the cots and go out by the shingles. It is the only thing that ever left
      here in good health.
