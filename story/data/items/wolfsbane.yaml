slug: wolfsbane
name: a sprig of wolfsbane
aliases: [wolfsbane, sprig, monkshood, stormhatt]
room: garden
description: >-
  Dark blue hoods on a frostbitten stalk. Stormhatt, grown from seed that somebody's grandmother thought
  America might call for. It numbs the fingers.
