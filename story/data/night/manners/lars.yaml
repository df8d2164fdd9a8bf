goes: shoulders his pole and stumps {way}.
comes: comes up with his pole, a little short of breath.
greets_known:
  - God afton, {player}. Still breathing, I see.
  - "*nods* {player}. The bench is free."
  - There is {player}. I know the step by now.
greets_warm:
  - "*turns the wick up a hair* {player}. That is worth the oil."
  - Come in under the lamp, {player}. You may have my end of the bench.
  - Well, {player}. I was just thinking the night could stand improving.
greets_cold:
  - "*keeps his eyes on the flame* {player}. The light is for everybody."
  - Evening, {player}. We will leave it at that.
  - "*moves the pole to the hand nearer you* So it is {player}."
recalls:
  - You told me, '{words}' I have kept it. There is room, at my age.
  - "*thinks back* You said, '{words}' I had it over again while I did the wick."
gossips:
  - I had it from {source} that you said, '{words}' It is a small ravine, {player}.
  - "{source} tells me you said, '{words}' I only stand here, and it all comes by."
knows_nothing: I have nothing put by about you yet. Tell me something, and I will keep it dry.
sees_fight:
  - Mind the lamp! Whatever else you hit, mind the lamp.
  - "*holds the pole crosswise* I have dug enough. Do not make me work."
retorts:
  - I am old, {person}, but that is my good ear.
  - That is one way of telling it, {person}.
  - "*nods to the lamp* {person} has been studying me."
refuses:
  - Not for you, just now. There is a word that would mend it, and it is a short one.
  - I have oil for one lamp and patience for about the same. You might try being sorry.
offended:
  - "*looks at you for some time* I have buried people with better manners, and they were not trying."
  - That is no way to talk under a man's lamp.
forgives:
  - Well. It is a cold night, and things slip out. We will say no more.
  - "*nods* That took some lifting. It is done with."
stays: I cannot leave the lamp. It sinks when I turn my back, and then where would everybody be?
token: token-lars
gives: >-
  *unbuttons the inner coat* Here is my spare wick. I have been keeping it for whoever comes after me. That
  need not be you, but I would like you to have it.
