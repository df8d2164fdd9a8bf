slug: revenant
name: the revenant
aliases: [revenant, soldier, dead soldier]
room: fallen-gallery
health: 36
blow: {aim: 65, least: 3, most: 6}
against:
  sledgehammer:
    edge: {might: 4}
    told:
      - The sledge comes down, and something in him breaks like a crock.
      - You swing as if at a spike. Sand bursts from every seam of his coat.
      - Twelve pounds of iron take him in the ribs, and some of them leave.
  scythe:
    edge: {guard: 25}
    told:
      - The blade finds little to cut, but he remembers steel, and hangs back from it.
      - You lay the scythe across his chest. It does small harm, and for a moment he wants to lie down.
  tongs:
    edge: {might: 2}
    told: ["The tongs bite, and bring away a piece."]
  folkdrakt:
    edge: {ward: 2}
    told: [The psalm in your hem makes him flinch., "He finds the steel needle, and lets go."]
advised: [sledgehammer, folkdrakt]
spoils: whistle
description: >-
  A private of infantry, thirty years dry, with his face worn flat from lying on it. He is all bone and packed
  sand: nothing to cut, and a good deal to break. A brass whistle hangs round his neck.
waiting: >-
  A revenant in a soldier's coat paces the circle, a brass whistle round his neck. He will let you be unless you
  `attack revenant`.
fighting: The revenant has left his circle, and is fighting. You may `attack revenant`.
resting: The revenant lies in his niche, knitting together. He would get up if you were to `attack revenant`.
opening: The revenant halts, faces about, and comes on with his hands out.
hits:
  - His arm comes round like a wagon tongue.
  - He gets you by the collar and walks you into a prop.
  - He treads on you, in step.
misses:
  - He clutches at where you were.
  - He strikes a pit prop, and sand runs down.
  - He stops to dress a line that is not there.
dodges: ["You swing, and hit the dark beside him.", "He turns on his heel, and your blow goes by."]
left: The revenant goes back to his circle.
falls: >-
  The revenant comes to attention, and then comes apart. What is left crawls into the niche and lies down, face
  up for once.
wins: The revenant picks you up and puts you down, and the light goes a long way off.
outcome: The revenant, a dead soldier, broke into bones and sand and lies still in his niche.
never: [blood, bleed, sword, gun, musket]
