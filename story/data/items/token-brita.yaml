slug: token-brita
name: a yellow birch leaf
aliases: [leaf, birch leaf, yellow birch leaf]
description: >-
  Worn soft as flannel along one edge, from being lifted. It does not wither. There is nothing under it, but
  it is hard not to look.
