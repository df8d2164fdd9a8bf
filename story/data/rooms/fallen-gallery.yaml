slug: fallen-gallery
num: 16
name: The Fallen Gallery
aliases: [gallery, fallen gallery]
environment: cellar
dark: true
coords: [1, 3, -1]
exits: {northwest: deep-cellar, west: ice-cellar}
description: >-
  The brewery began another cellar here and stopped. Pit props stand at all angles under a cracked roof, and
  a slope of white sand has buried the far end. The last stroke of the digging broke into a niche that was
  there already. The floor is wide and clear in the middle, scored in a circle, as by something heavy being
  dragged round and round.
landmarks: [props, sand, niche]
details:
  - names: [props, prop, pit props, roof]
    text: >-
      Oak, a foot thick. Two are snapped. One has been bitten.
  - names: [sand, slope]
    text: >-
      Fine as sugar. Every little while a spoonful runs down from the top, and then the slope rises very
      slightly, and sinks.
  - names: [niche, hole]
    text: >-
      Six feet by two, and lined with scraps of army blanket. Whoever was put here was put face down, with a
      stone on his back. The stone is across the room.
  - names: [floor, circle]
    text: >-
      Boot heels made it, of the pattern issued at Fort Snelling thirty years ago. The groove is two inches
      deep.
