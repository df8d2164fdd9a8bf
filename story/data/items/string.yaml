slug: string
name: a wet fiddle string
aliases: [wet string]
description: >-
  Wound in a ring, and dripping. It hums to itself a moment before anything happens, which is time enough
  to duck.
