haunts: [graves, tracks, meeting-shack]
goes: drifts {way}, looking at the ground.
comes: comes softly in, with one hand out at her side.
greets_known:
  - It is {player}, is it not? Softly, now.
  - "*looks up* {player}. And still no scarf."
  - Good evening, {player}. You see, I have kept your name. Some things stay.
greets_warm:
  - "*smiles with her whole tired face* {player}, dear heart. Come here and let me look at you."
  - Oh, {player}. I have been telling Olle about you.
  - There is my {player}. I would put the coffee on, if I had a pot, or a fire.
greets_cold:
  - "*gathers her skirt out of your way* {player}. Keep your voice down, please."
  - I see you, {player}. I would rather you did not come too near the boy.
  - "*does not look up* Good evening, {player}."
recalls:
  - You said to me, '{words}' I say it over with the other things, so as not to lose it.
  - I remember, dear heart. You said, '{words}' It was only the other day; everything was.
gossips:
  - "{source} says you said, '{words}' I was not prying, {player}. People talk over me."
  - I had it from {source}, dear heart, that you said, '{words}'
knows_nothing: I do not think you have told me anything yet, dear heart. Or it has gone where the rest goes.
sees_fight:
  - Oh, stop, stop, you will wake him!
  - "*puts her hand over a pair of eyes that are not there* Do not look, Olle."
retorts:
  - I can hear you, {person}. Mothers do.
  - Say it softly, {person}, whatever it is.
  - "*smooths her apron* I did not know you took such notice, {person}."
refuses:
  - No. Not until you have said you are sorry, and nicely.
  - "*turns her shoulder* I have enough to do for those who are kind."
offended:
  - "*draws herself up, and frost spreads from her hem* Not in front of the child."
  - Somebody sat up nights with you once. It was not for that.
forgives:
  - There, there. You were overtired, that is all.
  - "*pats the air near your cheek* It is forgotten, dear heart. I am good at that."
stays: Not there, dear heart, or not yet. I must keep where I can hear him, and with people I am sure of.
follows: A little way, then, dear heart. Only so far as I can hear him.
leads: I know the way to {place}. Keep by me, and pick up your feet.
flees: "*snatches at a small hand that is not there* Come, Olle, come away!"
token: token-brita
gives: >-
  *holds out a birch leaf* I have looked under this one so often that it has got used to me. You have it,
  dear heart. It is all I have in the house.
