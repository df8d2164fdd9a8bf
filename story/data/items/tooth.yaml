slug: tooth
name: a wolf's tooth
aliases: [fang]
description: >-
  As long as a finger, with a small, human hole in it from sugar. It puts a little of the wolf into the arm
  of whoever carries it.
