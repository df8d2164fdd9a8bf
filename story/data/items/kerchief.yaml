slug: kerchief
name: a Mora kerchief
aliases: [mora kerchief]
description: >-
  White linen, and almost there. It weighs nothing and is as warm as a hand on the head. Whoever carries it
  can bear more than they could.
