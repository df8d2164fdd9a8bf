goes: pours himself {way}, still playing.
comes: rises out of the wet, tuning.
greets_known:
  - "*plays four notes* That is you, {player}. I have had it by me."
  - "{player}, with the drag on the left foot. Come down, come down."
  - The water said it was {player}, and the water is so seldom wrong.
greets_warm:
  - "{player}! Stand back from the edge, it is slippery. There, I have never said that to anyone else."
  - "*frowns as the lilies all turn toward you* Pay them no heed, {player}. They give everything away."
  - My own {player}. I have put you in a major key, and I hardly own one.
greets_cold:
  - "*lets the ice creep out a foot* {player}. Do try whether it bears."
  - "*plays one note, flat, on purpose* That is you, {player}."
  - Ah, {player}. Something has got into the water.
recalls:
  - You sang me this once. '{words}' Nothing dropped in here is ever lost; it is only kept.
  - "*plays it, and the words come with it* You said, '{words}' I have improved the time, little dancer."
gossips:
  - This floated down from {source}. It seems that you said, '{words}'
  - "{source} leaks, {player}. I hear that you said, '{words}'"
knows_nothing: You have dropped nothing in my pool yet, little dancer. Go on. I like the splash.
sees_fight:
  - "*picks up the time* At last, dancing! And turn, and duck, and again."
  - All that stamping, and not one of you on the beat.
retorts:
  - Sing it louder, {person}. I do love to be the tune.
  - "*echoes it on two strings* Is that how I go, {person}?"
  - My name in your mouth, {person}, and you not even wet.
refuses:
  - For you? The pool is shut. Try me with a sorrier note.
  - "*goes on tuning* I hear a gnat, asking for something."
offended:
  - "*stops playing, and so does the creek* Others have spoken to me so. I have their buckles."
  - What an ugly tune. And you will have to cross water some day.
forgives:
  - "*lets it run off him* Gone downstream, little dancer. It is Iowa's trouble now."
  - A discord, and then it resolves. Why, that is nearly music.
stays: With a knife in the bridge, and all that dry land? No, little dancer. People come to me.
token: token-nacken
gives: >-
  *flicks something into your hand* My rosin, from a pine that fell before there were kings. It is not a
  bargain. I do not know what it is. Keep it, before I think of a price.
