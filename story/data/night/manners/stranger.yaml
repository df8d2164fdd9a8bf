haunts: [lamp, upper-lane, lower-lane, graves, creek, pool, brewery, cellar-stairs, bluff-path, camp]
goes: wanders {way}, trailing a little fog.
comes: comes out of the fog, like someone looking for a house number.
greets_known:
  - "{player}. There, that is one name I have kept."
  - Good evening again, {player}. It is something to know a face.
  - "*turns, on time for once* Oh, it is {player}."
greets_warm:
  - "{player}! I wish I had known you when I could have offered you something."
  - "*grows a little more distinct* {player}. It is less foggy where you are."
  - There you are, {player}. I did not expect to make a friend so late.
greets_cold:
  - "*draws back into the fog a little* {player}."
  - I know you, {player}. I have forgotten so much, and not that.
  - Good evening, {player}. I will not keep you.
recalls:
  - You told me, '{words}' I have so little in my head that it has a room to itself.
  - You said, '{words}' It is among the first things I heard, after.
gossips:
  - >-
    {source} told me that you said, '{words}' I hope it was not private, {player}. I do not know the
    customs.
  - I had it from {source} that you said, '{words}'
knows_nothing: Nothing yet. But I know hardly more about myself, so do not take it to heart.
sees_fight:
  - Take care! It is much easier to die than you would think.
  - "*stands well back* I had understood that it would be quieter."
retorts:
  - I am still here, {person}. More or less.
  - Is that me, {person}? It is odd to be talked of so soon.
  - You may well be right, {person}. I am in no position to say.
refuses:
  - I would rather not. You were unkind, and have not said you are sorry.
  - No. I have only the one night, and I will spend it on civil people.
offended:
  - I had thought that people spoke well of the dead.
  - "*flickers* That went right through. Everything does, but I felt that."
forgives:
  - Let it go. I would not like to carry that as well.
  - Thank you. I left several of those unsaid myself.
stays: Not there, or not yet. I went off with great confidence once before, and you see how it ended.
follows: Gladly. It is a rest to walk behind somebody who knows where the ground is.
leads: I believe I passed {place}. Come with me, and say if I start to go through things.
flees: No, not again, not twice in one week!
