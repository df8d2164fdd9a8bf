slug: bargain
order: 3
title: Näcken's bargain
giver: nacken
names: [bargain, fiddle, tune]
steps:
  - until: bargain-asked
    journal: Näcken has something to sell.
    type: ["ask näcken what do you want?"]
  - until: bargain-struck
    journal: >-
      Näcken will trade a string for a tune that he did not make. First he wants to see the black fiddle from
      the bachelors' shack. Fetch it, and show it to him.
    standing: You have offered {name} a string of your fiddle for a tune that you did not make.
    carrying: [fiddle]
    type: [show fiddle to näcken]
  - until: bargain-tune
    journal: >-
      Your fingers know the fiddle now, but every tune you know is his. Mor Brita had a song for her goats,
      and there is a cave in the bluff that makes a noise of its own.
    standing: You have taught {name} to play, and are owed a tune that you did not make.
    goto: brita
    type: [ask brita about her song]
  - until: bargain-done
    journal: You have a tune that is not Näcken's. Take the fiddle to the pool and `play fiddle`.
    standing: You have taught {name} to play, and are owed a tune that you did not make.
    carrying: [fiddle]
    type: [play fiddle]
endings:
  - mark: bargain-done
    journal: Näcken has been surprised, and has paid for it.
    standing: "{name} played you a tune that you did not make, and you paid with a string of your fiddle."
    reward: string
turns:
  - when: [bargain-done]
    topics: [want, help]
    offer: [fiddle]
    line: >-
      We are quits, little dancer, and I hate it. I have played your tune forty times and I cannot find one
      note to improve.
  - when: [bargain-tune, bargain-struck]
    topics: [want, help, music, fiddle]
    offer: [fiddle]
    line: You have something. I can hear it knocking about in you. Do not tell it, play it!
  - when: [bargain-struck]
    topics: [want, help]
    offer: [fiddle]
    line: >-
      I have done my half. Now a tune that was never a dance. Ask the ones who never had time for dancing; ask
      the mother.
  - offer: [fiddle]
    marks: [bargain-asked, bargain-struck]
    line: >-
      Still true! Hold it so. *flicks three drops of the pool onto your fingers, and they go cold and clever*
      There, you can play; that is the earnest. Bring me one tune I did not make, and you shall have a string
      off my own fiddle. Bring me one of mine, and I shall only laugh. I used to do worse.
    deed: struck a bargain with Näcken, a new tune for a string
    regard: 1
  - topics: [want, help]
    marks: [bargain-asked]
    line: >-
      A tune I did not make. Every polska in Sweden was mine first, and it is like hearing nothing but one's
      own feet. Surprise me, and you shall have a string off my fiddle. But you will need something to do it
      on. There is a black one south and south again, where the bachelors snore. Let me see it.
  - to: brita
    when: [bargain-struck]
    unless: [bargain-done]
    topics: [sweden, nacken]
    words: [song, sing, tune, music, goat, goats]
    marks: [bargain-tune]
    line: >-
      I never had a song, dear heart, only the call for the goats, and I made that up myself. *lifts her chin,
      and lets go five high notes that make the fog ring* There. Take it, they will not be wanting it.
  - do: look
    things: [cave, small cave, grass]
    at: bluff
    when: [bargain-struck]
    unless: [bargain-tune]
    marks: [bargain-tune]
    tells: >-
      Air goes out of it for a minute and in for a minute. With your new fingers on the rock you can feel that
      it is not one note but five, very slow, and older than water.
  - do: play
    things: &fiddle [fiddle, black fiddle, violin, fiol, tune, song]
    at: pool
    carrying: [fiddle]
    when: [bargain-tune]
    unless: [bargain-done]
    marks: [bargain-done]
    tells: You play the five notes. The mill wheel stops.
    seen: plays five notes on the black fiddle, and the mill wheel stops.
    line: >-
      *sits with his bow in the air* It goes up. I would have gone down, anyone would have gone down, and it
      goes up. *bites a string off his fiddle and throws it ashore* Take it and go away, little dancer. I want
      to be alone with this.
    deed: played Näcken the first tune he ever heard that was not his own
    regard: 4
  - do: play
    things: *fiddle
    at: pool
    carrying: [fiddle]
    when: [bargain-struck]
    unless: [bargain-tune]
    tells: You play the best tune you know.
    seen: plays a polska on the black fiddle.
    line: Mine. I made it for a wedding in 1411, and you have the second turn wrong.
  - do: play
    things: *fiddle
    carrying: [fiddle]
    when: [bargain-struck]
    tells: Your fingers go off without you, and the fog keeps time.
    seen: plays the black fiddle, rather too well.
  - do: play
    things: *fiddle
    carrying: [fiddle]
    tells: It makes a noise like a gate. Näcken, at the pool, could teach you, if you showed it to him.
    seen: gets a noise like a gate out of the black fiddle.
