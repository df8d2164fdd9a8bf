room: bluff
path: bluff-path
stages:
  - name: Asleep
    comes: Something in the bluff is asleep.
    presence: sleeps in the rock, with one ear to the ground.
    description: >-
      Sixty feet of white sandstone, lying on its side. He lay down before there was a creek, and the only
      thing that has ever got through to him is footsteps.
    greetings:
      - Mm. Somebody small. Five more centuries.
      - Not awake. Only listening. Tell me how the day went.
      - I know you. You are the one with the heels.
  - name: Stirring
    comes: >-
      Far off, sand pours down the face of the bluff. Under the cedars a seam has opened, and there is an
      eye in it. Slumbrock is stirring.
    room: >-
      White sandstone stands sixty feet high under a half moon, and nobody could now take it for weather's
      work. Under the cedars one eye is open, wet and grey as a cistern. Fresh sand lies in heaps below the
      ledge, where the fingers have been drumming. At the north end the cave has begun to mutter.
    details:
      sandstone: Warm as a loaf. The ear is plain from any side now, and it has turned a little your way.
    presence: watches you out of one eye.
    description: >-
      One eye is open, and has not decided about the other. Sand runs out of the creases when he thinks.
    known: The stone giant Slumbrock, in the bluff, has opened one eye.
    greetings:
      - So that is what you look like. I had thought taller.
      - Who put a town there?
      - One eye is plenty to begin with. How was the day?
  - name: Sitting up
    comes: >-
      Every window in the Hollow rattles, and the crows go up all together. There is a new hill against the
      moon. Slumbrock is sitting up.
    room: >-
      Half the sandstone has sat up. Slumbrock leans on one elbow with the moon behind his head and cedar
      roots hanging in his eyes. He keeps one hand flat where the ledge always was, so as not to spill the
      names. The cave is a long way up now, and he breathes gently through it on account of the swallow.
    details:
      sandstone: Where he lay it is smooth as a pillow, and printed with shells from a sea that has gone.
      cave: His left nostril, it turns out. The swallow comes and goes as before.
      cedars: Eyebrows. He has been careful of the burial mounds on the height, and not a sod has shifted.
    presence: sits with his chin on his fist, looking over the river.
    description: >-
      Both eyes are open. He has a broad, mild, badly weathered face, and is reading the names on his own
      knuckles with some surprise.
    known: The stone giant Slumbrock, in the bluff, is awake and sitting up.
    greetings:
      - There you are. I have been looking at the river. They have moved it.
      - Sit on the thumb, it is driest. How was the day?
      - I have a foot asleep since the ice went. Do not mind the noise.
  - name: Risen
    comes: >-
      The ground lifts, holds, and is set down again very gently. Above the fog, above the brewery chimney,
      someone is stretching. Slumbrock has risen.
    room: >-
      Slumbrock stands clear of the sandstone with the half moon at his shoulder. Behind him is the hollow
      where he lay, already coming up in ferns. He has left the ledge, names and all, like a glove on a
      table, and has thumbed a new cave in the north end and moved the swallow into it.
    details:
      sandstone: The shape of a sleeper, sixty feet high and empty. It is still warm.
      cave: Round, with a thumbprint at the back. The swallow thinks it draughty.
      cedars: Very high up, and raised. He stood without shifting a sod of the burial mounds on the height.
    presence: stands over the Hollow, ankle deep in fog.
    description: >-
      He goes up and up. He minds where he puts his feet, having learned from you how much can be done with
      small ones. He will not lie down again, however long you are away.
    known: The stone giant Slumbrock has risen from the bluff and stands over the Hollow. He is gentle.
    greetings:
      - Little waker. I can see Wisconsin. It is much the same.
      - I am up, and I shall stay up. That was your doing.
      - Come, tell me the day. I have had so few.
gaits:
  - shifts as slowly as frost lifts a fence post.
  - turns his head at the pace of a mill wheel.
  - turns quick as a rockfall, and stops as neatly as a cat.
voices: [murmurs, rumbles, booms]
creatures:
  - slug: tomte
    name: tomte
    aliases: [nisse, gnome]
    blocks: stands in the middle of the path with his arms folded.
    rests: is asleep under the boulder with his cap over his face.
    struck: digs in his clogs and slides back an inch.
    caught: spits on his palm, shakes your finger, and stumps up the hill.
    description: Knee high, grey as a mouse but for the cap, and strong enough to carry a cow.
    lore: >-
      Keeper of the farm, and some say the first man who cleared it. He works by night, plaits the mane of
      his favourite horse, and boxes the ears of the slovenly. His wage is porridge at Yule, with butter.
      One tomte, finding none, killed the best cow; then came on the butter at the bottom of the bowl, and
      stole the neighbour's cow to make it good. Give him new clothes and he is too fine to work.
  - slug: troll
    name: troll
    blocks: sits across the path, pretending to be a second boulder.
    rests: has gone to sleep, and a chipmunk is using her.
    struck: grunts, and sheds some moss.
    caught: gathers up her tail and her silver and lumbers up the hill.
    description: Moss, nose and a good silk apron. A tail shows under the hem, and it is rude to notice.
    lore: >-
      They keep house inside the mountain much as we do outside it, only richer, and will come to borrow a
      pot. They take people in, who are then called bergtagna, and leave their own infants in unwatched
      cradles. They cannot abide steel, thunder or church bells. Whoever is taken should eat nothing, and
      wait to be rung for.
  - slug: skogsra
    name: skogsrå
    aliases: [huldra, forest wife]
    blocks: leans on an oak, and the path seems to go round her in a ring.
    rests: is combing her hair among the oaks, and wants nobody.
    struck: laughs, and is one tree farther off.
    caught: turns her hollow back on you and strolls up the hill.
    description: Very handsome from the front. She takes some trouble that you see no other side.
    lore: >-
      Warden of the forest and owner of all its game. Behind, she is hollow as a rotten trunk, or in some
      parishes has a fox's tail. She blows luck down a hunter's barrel and wakes the charcoal burner when his
      stack takes fire, and expects to be loved for it. If she has led you astray, turn your coat inside
      out. Tibast and valerian keep her off; she let that slip herself.
  - slug: myling
    name: myling
    blocks: stands in the path in a long shirt, asking to be carried.
    rests: is curled up in the oak leaves, warm for once.
    struck: lets go of a little of its weight.
    caught: is given a name, tries it over, and runs up the hill.
    description: Very small, and heavier than the cairn. Nobody has ever called it anything.
    lore: >-
      A child born in secret, never christened, and hidden under a floor or in a bog. It sings out where it
      lies, often at its mother's wedding. It may climb on a traveller's back and ask for the churchyard,
      growing heavier all the way. It wants only a name and a grave, and anyone may lend it their own name.
  - slug: backahast
    name: bäckahäst
    aliases: [brook horse, horse]
    blocks: stands broadside across the path, dripping, and offers you a ride.
    rests: lies in the wet ferns with its legs folded.
    struck: shies, and is shorter by one rider.
    caught: shakes the creek out of its mane and trots up the hill.
    description: A beautiful white horse, a little longer than it was when you began looking.
    lore: >-
      The brook horse of Skåne comes up in fog where children are playing. Its back lengthens to seat as many
      as will climb on, and then it makes for the water. Steel thrown in its way will stop it, and so will
      the name of the cross, even mispronounced by the smallest rider. A farmer who gets a bridle on it may
      plough with it, until the bridle comes off.
  - slug: lindorm
    name: lindorm
    aliases: [lindworm, serpent, worm]
    blocks: lies along the path, and across it, and along it again.
    rests: is wound three times round the cairn, asleep.
    struck: draws in a yard of itself.
    caught: takes its tail in its mouth and bowls up the hill like a hoop.
    description: Black, thick as a thigh, with a horse's mane and a poor opinion of you.
    lore: >-
      The great maned serpent that lies under lime trees. In Småland there are living men who will swear to
      it. It spits venom, and gives chase by biting its tail and rolling like a wheel. The white sort is
      rarer: whoever first tastes the broth of one knows the use of every herb, which is how several kitchen
      maids have come to be doctors.
  - slug: mara
    name: mara
    aliases: [nightmare, mare]
    blocks: crouches on the path, and the air there is too heavy to breathe.
    rests: has dropped off herself, and is having a pleasant dream.
    struck: thins, and the air comes easier.
    caught: pours herself up the hill like smoke through a keyhole.
    description: A thin grey woman with somebody's neighbour's face. She does not know that she is here.
    lore: >-
      She comes in by the keyhole and sits on the sleeper's chest, or rides the horses to a lather and leaves
      their manes in knots. By day she is a living woman and knows nothing of it. Set your shoes with the
      toes away from the bed, or strew flax seed, which she must stop and count. Plug the hole she came by
      and she has to stay.
  - slug: irrbloss
    name: irrbloss
    aliases: [wisp, will-o'-the-wisp, lyktgubbe]
    blocks: hangs over the path, showing the way to somewhere else.
    rests: has turned itself down to a bead, in a crack of the cairn.
    struck: gutters, and bobs back a pace.
    caught: goes straight for once, up the hill.
    description: A lantern flame with no lantern. Close to, it can be heard muttering measurements.
    lore: >-
      The light over the bog, also called lyktgubben, the lantern man. He was a farmer who moved his
      neighbour's boundary stone, or a surveyor who was paid to, and must pace the false line for ever,
      saying this is right, this is wrong. Follow him and you will be wet to the neck. Ask civilly, and pay
      a copper, and he has been known to light a person home.
  - slug: gloson
    name: gloson
    aliases: [sow, glow sow]
    blocks: paws the path, and her bristles ring like a saw.
    rests: lies on her side in the sand with most of her eyes shut.
    struck: squeals, and throws off sparks.
    caught: whets her back once on the boulder and trots up the hill.
    description: A sow the size of a hay cart, with eyes like forge coals and an edge along her spine.
    lore: >-
      The glaring sow of Skåne and Småland haunts churchyards and whets herself on the stones. She runs
      between a person's legs and splits them like kindling, so stand with yours crossed. She is the last
      trial of those who go the årsgång, fasting and silent round the church on a midwinter night to see
      what the year will bring.
  - slug: vittra
    name: vittra
    blocks: is driving her white cows across the path, and there is no end of them.
    rests: has taken her cows underground. One bell can be heard, chewing.
    struck: calls a few more cows in under the hill.
    caught: nods as one neighbour to another, and drives her herd up the hill.
    description: A tidy woman in red, who is easiest to see when you are looking at something else.
    lore: >-
      The unseen neighbours of Norrland, who live underground and move into the summer pastures when people
      move out. Their cattle are white and milk without end; throw steel over one and she is yours. They
      have their own roads, and a house built on one gets no peace until it is shifted. Before you throw out
      hot water, call a warning to those below.
  - slug: kyrkogrim
    name: kyrkogrim
    aliases: [church grim, grim]
    blocks: stands guard on the path, for want of a church.
    rests: lies with its chin on the cairn, off duty.
    struck: gives ground, one hoof at a time.
    caught: decides that the giant will do for a steeple, and goes up the hill.
    description: A black lamb with mortar in its fleece. It looks at you as a sexton looks at a boy.
    lore: >-
      When a church was built, a beast was walled up alive in the foundation to guard it: a lamb under the
      altar most often, or a boar, a bull or a cock. It goes its rounds by night and sees off thieves and
      those who dig for bones. When the lamb shows itself to the gravedigger, he knows that the next grave
      will be a short one.
  - slug: nattramn
    name: nattramn
    aliases: [night raven, raven]
    blocks: flaps to and fro across the path, creaking like a dry axle.
    rests: roosts on the cairn with its head under its wing.
    struck: loses a feather, and a yard of the path.
    caught: finds that the bluff lies east, and flies up to it gladly.
    description: A raven made mostly of bones. There is a hole in one wing, and you do not look through it.
    lore: >-
      The night raven is the soul of one buried outside the churchyard. It flies only after dark, no higher
      than an ox's yoke, and always eastward, for it hopes to reach the Holy Sepulchre and rest. Its cry is
      that of an ungreased wagon. Whoever sees the sky through the hole in its wing falls sick or loses
      their wits.
cast:
  lars:
    answers:
      - >-
        So you have his name. East, in the bluff, asleep. He likes to hear a person get about, and sets a
        number on it each day. Never more than is decent.
      - He has an eye open. I have taken to wishing it good evening.
      - Sitting up, and taking notice. I lose the moon an hour early now, but I do not complain.
      - On his feet. He offered to hold the lamp for me. I said it was meant for lighting the ground.
    remarks:
      - There was sand in my coffee this morning. Somebody has been waking the hill.
      - "*nods eastward* That was not there when I was last sure of things."
      - Sixteen years I was the tallest thing at work in this Hollow, counting the pole.
  brita:
    answers:
      - The big one in the bluff? Let him have his sleep out, dear heart. He will wake kindly, if he wakes.
      - One eye open, just like Olle when he was shamming.
      - Sitting up in that night air with nothing on his shoulders. It would take a deal of wool.
      - He stepped over the graves so carefully, dear heart. Somebody brought him up well.
    remarks:
      - The ground turned over just now, dear heart, like a child near morning.
      - Your great friend is up, I see. Has he had anything to eat?
      - He keeps the wind off the graves now. I never asked him.
  gustaf:
    answers:
      - In the bluff. Lying down. Ten thousand years. Nobody docks him.
      - One eye. Of two. Half a start.
      - Sitting. Seen men take longer. On a Monday.
      - Up. Could clear the pond in one lift. Not on the books, though.
    remarks:
      - Sand on my stairs. Three shovels. Your giant.
      - Ice shifted. Forty blocks. He sat up. Give warning.
      - "*touches his cap eastward* Got him up. Good work. Said it once."
  sigrid:
    answers:
      - One has shared a wall with him for years. The ideal neighbour, and quite bloodless.
      - He has opened an eye, one hears. One does hope he is not a morning person.
      - He sat up, and one's ceiling has not been the same. Still, it is pleasant to know somebody older.
      - He casts a shadow clear to the river. One might almost take the air at noon.
    remarks:
      - There is grit in one's glass. Is that your doing, with the giant?
      - One felt your friend sit up. So did the claret.
      - You have raised someone from the ground. One knows what an intimacy that is.
  anders:
    answers:
      - Slumbrock, yes. Just up there. Smells like a warm doorstep. I sleep better for him, when I sleep.
      - It looked at me. He did, sorry. Not in a bad way. As if he had seen worse things change.
      - He sat up and I howled. Shouted. I shouted. He said never mind.
      - He says when the moon is full he will stand in front of it for me. Would that work? It might work.
    remarks:
      - "*sniffs* Wet flint. That's new. That's an eye, that is. Sorry."
      - All my traps sprang at once when he sat up. It's all right. I wasn't in any.
      - Everything smells of fresh sand since he stood. I can hardly smell people at all. It's lovely.
  nacken:
    answers:
      - My bass string, little dancer. I have played to him for an age, and he wakes for a pair of boots?
      - He has changed key. An age of one good note, and you have made him sharp.
      - He hums now. He is always late, and one cannot tell him.
      - He beat time once, and I was three days getting the pool back in.
    remarks:
      - Rings on my pool, little dancer, and I did not make them. Who has been tickling the hill?
      - I never got him so much as to turn over. What is it that you do with your heels?
      - "*plays one very low note* That is his name. I have had to add a string."
replies:
  unwell:
    - Lie still. I have done it for an age, and it did me nothing but good.
    - Then today is for mending. Stone keeps. So will I.
    - Be a hill a while. Nothing is wanted of a hill.
  sheltered:
    - I have heard you. This is a day for lying still, and I know the trade.
    - Stay snug, small one. The creature is asleep, and I am nearly.
    - It is good to be told things. Nothing else is wanted today.
  won:
    - I felt that in my bedrock. It was enough, and enough is a great deal.
    - The path is clear, and I have company. Put your boots by the stove.
    - That was a good sound, all day. I shall keep it.
  plain:
    - I have heard you. I am made of days like that, one grain each.
    - So it went. The creek cut this whole ravine, and never once hurried.
    - Thank you for telling me. Few people tell a rock anything.
    - Mm. I will turn that over. It may take until spring.
tips:
  ill:
    - Drink often, and sleep all you can. If it is bad, or gets worse, send for a doctor.
    - Keep warm and keep water by you. A doctor should hear of anything severe or lasting.
  hurt:
    - Spare what hurts. Pain that is sharp, sudden or lasting is a matter for a doctor, and soon.
    - Do not test it to see if it still hurts. If it is bad or swelling, have a doctor look.
  back:
    - A sore back likes warmth and a change of position. If it lasts, or runs down a leg, see a doctor.
  knee:
    - A sore knee is best spared the stairs. If it swells or gives way, have it seen to.
  feet:
    - For sore feet, dry socks and an evening with them up. Cover a blister, and leave it whole.
  legs:
    - Stiff legs are commonly worst on the second day, and then mend. Warmth and sleep help.
  low:
    - A heavy day is lighter for being told to someone who can answer. A friend will do better than a rock.
  tired:
    - Go to bed at the same hour as last night, or sooner. Tiredness is news, and no fault.
  busy:
    - On a crowded day, errands and stairs count the same as any road.
    - Steps need not come all together. A few minutes after a meal add up.
  weather:
    - Steps under a roof count the same as steps under the sky.
  good:
    - Mark what made today easy, the hour or the company. It will likely serve again.
    - Enough is enough. There is no need to outdo a good day.
  plain:
    - A walk tied to something you do already is the easiest kind to keep.
    - A pace at which you can still talk is pace enough.
    - A goal that is missed only makes the next one smaller.
sheltered_tips:
  - Keep water by you, and be comfortable. Today counts against nothing.
  - An early night is never wasted.
