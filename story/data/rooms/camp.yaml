slug: camp
num: 20
name: The Trapper's Camp
aliases: [camp, trapper camp, trappers camp]
environment: woods
coords: [2, -1, 0]
exits: {north: bluff-path, northeast: bluff}
description: >-
  A bark lean-to stands with its back to the Hollow, behind a fire of green willow. Muskrat pelts are drying
  on hoops. The traps hang from a limb, every one sprung. A logging chain has been passed twice round the
  biggest oak and ends in a collar, and as far as the chain can reach there is no grass and no bark.
landmarks: [lean-to, fire, chain]
details:
  - names: [lean-to, shelter, blanket]
    text: >-
      The blanket inside is folded and has leaves on it. Next to it is a round hollow, scraped in the dirt,
      that has been slept in.
  - names: [fire, willow, pot]
    text: >-
      Built for smoke more than heat. The pot beside it has a cobweb in it, though there are plenty of fresh
      bones about.
  - names: [pelts, pelt, hoops, muskrat]
    text: >-
      The spring skins are taken off as neatly as gloves. The autumn ones were not done with a knife.
  - names: [traps, trap, limb]
    text: >-
      Newhouse steel, well oiled. The largest has been pulled open from the inside until the spring broke.
  - names: [chain, collar, oak, logging chain]
    text: >-
      The collar is lined with rabbit fur, by someone who knew it would chafe. It fastens with a peg that
      needs a thumb to draw.
