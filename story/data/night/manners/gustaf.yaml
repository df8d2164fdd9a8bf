goes: tramps {way}, tongs on his shoulder.
comes: tramps in, and the cold with him.
greets_known:
  - "{player}. Mind the chute."
  - "*nods* {player}. Have you on the list."
  - Evening, {player}. Know the boots.
greets_warm:
  - "{player}. *moves his moustache slightly* Good."
  - "*knocks the frost off a place for you* {player}. Stand here. Less draught."
  - "{player}. Would have you on my gang. Do not repeat it."
greets_cold:
  - "{player}. State your business."
  - "*fills the arch* {player}. Have reported you."
  - You. {player}. Behind the line.
recalls:
  - You said, '{words}' Noted at the time.
  - Your words. '{words}' I do not lose things.
gossips:
  - Report from {source}. Says you said, '{words}' No comment.
  - "{source} talks. Has you saying, '{words}' Thought you should know, {player}."
knows_nothing: Nothing under your name. Clean sheet.
sees_fight:
  - No fighting on the premises. Rule four.
  - "*watches* Feet wider. Swing from the hip."
retorts:
  - Standing right here, {person}.
  - Heard that, {person}. Noted.
  - Put it in writing, {person}.
refuses:
  - No. You know why.
  - Not for you. Say sorry first. Then apply.
offended:
  - "*closes the tongs* Say that from closer."
  - Had three hundred pounds dropped on me. It had more manners.
forgives:
  - Ja. Struck from the book.
  - "*nods once* Chain breaks. New link. Go on."
stays: Cannot leave the stairs. Man has a post.
token: token-gustaf
gives: "*opens his fist* The old link. One that broke. Carried it four years. Getting heavy. You take it."
