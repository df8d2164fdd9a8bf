slug: riksdaler
name: a silver riksdaler
aliases: [riksdaler, coin, silver, daler]
room: creek
description: >-
  King Oscar's head, rubbed nearly bald. It was meant for the first coin of the fare home, and has a hole in
  it from being sewn into so many coats.
