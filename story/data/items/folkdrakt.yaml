slug: folkdrakt
name: a folkdräkt
aliases: [folkdräkt, costume, folk costume, dress, clothes]
room: widows-shack
description: >-
  Parish dress from Dalarna, in black wool as thick as a horse blanket, with red seams and pewter hooks. It
  was worn once in America, and a boy laughed. A psalm verse and a steel needle are sewn into the hem
  against harm.
