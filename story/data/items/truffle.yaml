slug: truffle
name: a desert truffle
aliases: [truffle]
description: >-
  A round, sand-coloured thing with a face, sitting in a small basket of its own. It smells of rain on hot
  ground.
kept: Truffle has rooted in its basket, and the basket has taken to your arm. It stays with you.
