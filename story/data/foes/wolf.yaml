slug: wolf
name: the wolf
aliases: [wolf, werewolf, anders]
person: anders
roused_by: cure-dosed
health: 32
blow: {aim: 75, least: 2, most: 5}
against:
  scythe:
    edge: {might: 3, guard: 10}
    told:
      - You sweep low, as for wet hay, and take the legs from under him.
      - The flat of the blade rings on his skull. He cannot get inside its reach.
      - The scythe takes a long swath of fur, and there is shirt under it.
  sledgehammer:
    edge: {aim: -25, might: 2}
    told: ["The sledge is far too slow for him, but this once he is under it."]
  tongs:
    edge: {might: 1}
    told: ["You get the tongs on his scruff, and shake."]
  folkdrakt:
    edge: {ward: 1}
    told: [Some of it is only wool., He comes away with a mouthful of Dalarna.]
advised: [scythe, folkdrakt]
description: >-
  Grey, and as long as a door, in what is left of a blanket coat. He is too quick for anything heavy; it would
  take something with reach. The eyes are still apologising.
waiting: At the sight of you the wolf starts out of Anders's skin. He is holding it until you `attack wolf`.
fighting: Anders has turned, and the wolf is loose. You may `attack wolf`.
opening: Anders lets go. The coat splits down the back, and the wolf steps out of it.
hits:
  - He comes in low and gets your leg.
  - He hits you in the chest with all four feet.
  - His teeth close on your arm.
misses:
  - His jaws shut by your ear like a trap.
  - He springs, and something in him pulls it short.
  - He stops dead to scratch.
dodges: [He is somewhere else by the time it lands., "He goes under your arm, grinning."]
left: The wolf turns round three times, and is Anders again, for now.
falls: >-
  The wolf runs down like a clock, and lies on his side with his tongue out. There is a good deal of Anders
  showing.
wins: The wolf stands on your chest. Then somebody inside him says "Sorry, sorry," and drags you off by the collar.
growl: "*lays back his ears, and has no words just now*"
deed: fought the wolf in Varg-Anders to a standstill
outcome: The wolf lies panting on his side, alive and tired out.
never: [dead, die, dying, death, kill, slain, slay, corpse, lifeless, last breath, cure, blood, sword, gun]
