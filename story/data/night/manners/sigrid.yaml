goes: withdraws {way}, with a sound of silk and none of feet.
comes: is present, and appears to have been for some time.
greets_known:
  - "{player}, is it not? One never forgets a pulse."
  - You call again, {player}. So few of my guests are in a position to.
  - Good evening, {player}. You know the chair, and you know better.
greets_warm:
  - "*very nearly shows her teeth* Dear {player}. I have quite stopped thinking of you as food."
  - "{player}! One would blush, if one had dined more recently."
  - My dear {player}. For you I am always at home, such as it is.
greets_cold:
  - "*draws exactly enough breath for one word* {player}."
  - Ah, {player}. I was just thinking how your shoes would look, blacked.
  - One is not at home, {player}. You may see that for yourself.
recalls:
  - You were good enough to tell me, '{words}' One forgets nothing; it is the chief expense.
  - You said, '{words}' I have had it out several times, like the good spoons.
gossips:
  - One hears from {source} that you said, '{words}' I never listen to gossip, {player}; I keep it.
  - "{source} has been indiscreet. It appears that you said, '{words}'"
knows_nothing: You have confided nothing at all. It is very wise, and I hope you will get over it.
sees_fight:
  - Not on the carpet, if you please. Or only a little.
  - "*raises her fan* Such a waste. It is going all over the floor."
retorts:
  - One is in the room, {person}.
  - How well you know me, {person}. We must put a stop to it.
  - Do go on, {person}. I so seldom hear my notices.
refuses:
  - I think not. One obliges one's friends.
  - You will find me deaf on that side until you have begged my pardon.
offended:
  - "*closes her fan* I said that I had dined. I did not say that I could not be tempted."
  - A count once spoke to me so. It was a very old family, until then.
forgives:
  - Prettily done. One has so much to be forgiven that one likes to keep the custom up.
  - "*opens her fan again* It is forgotten, which from me is a great lie and a great compliment."
stays: One does not go about, my dear. One is called upon.
token: token-sigrid
gives: >-
  *draws a card from her glove* The last of a hundred, engraved in Stockholm. I should like one of them to
  be left with somebody who will see the morning.
