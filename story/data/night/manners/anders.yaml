haunts: [camp, bluff-path, bluff, creek, lamp, pool]
goes: lopes {way}, nearly upright.
comes: comes in downwind, and coughs so as not to startle anyone.
greets_known:
  - "{player}, yes, I thought so, I had you a good way off. Evening."
  - Oh, it's {player}. You've been near the creek. Sorry, that's not a greeting.
  - "*straightens up* {player}. I remembered the name as well as the, the rest."
greets_warm:
  - "{player}! *gets halfway to you and makes himself walk* It's, I'm glad, that's all."
  - "*wags, more or less all over* {player}. Ignore that. No, don't, it's meant."
  - It's {player}, oh good. I feel more like a person when you're about.
greets_cold:
  - "*lifts his lip, and puts a hand over it* {player}. Stay that side."
  - "{player}. My neck's gone up. I can't do anything about it, it remembers."
  - I knew it was you, {player}. I nearly went somewhere else.
recalls:
  - You said, '{words}' I go over it nights, it's good to have something in words.
  - You told me, '{words}' I buried it, I mean I kept it.
gossips:
  - "{source} says you said, '{words}' I wasn't listening, {player}, it's only the ears."
  - I got it from {source}, sorry, that you said, '{words}'
knows_nothing: Only what you had for dinner. You haven't told me anything, not on purpose.
sees_fight:
  - Oh, don't, don't bleed, anybody, please.
  - "*grips his own wrist* I'm not watching. I'm not. Who's winning?"
retorts:
  - I can hear that, {person}. I could hear it from Stillwater.
  - That's me you're, yes. Go on, {person}, don't mind me.
  - "*turns his ears* Sorry, {person}, they do that when it's my name."
refuses:
  - No. Sorry. No, I'm not sorry, you're the one should be.
  - I'd rather not, not for you. You still smell of last time.
offended:
  - "*swallows a noise from low in his chest* Don't. It's listening too."
  - That's, I've had that from people before, but I was generally doing something.
forgives:
  - Oh, that's all right, that's, I've done worse, I'm told.
  - "*sniffs* You mean it. Good. I'll bury it, and I'll try not to go back to the place."
stays: >-
  Better not, not there, or not yet. I need to know a person, and I need to know how far it is to the chain.
follows: Yes, all right. I'll keep at your heel. Beside, I mean, beside you.
leads: "{place}, yes, I could find it with my eyes shut, it's quicker that way. Come on."
flees: I've got to, sorry, I've got to go, don't run after me!
token: token-anders
gives: >-
  *digs briefly, and wipes something on his coat* My collar stud, for Sundays. I want it to be with somebody
  who knew I had one.
