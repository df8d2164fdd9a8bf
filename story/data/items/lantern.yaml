slug: lantern
name: a tin lantern
aliases: [lantern, tin lantern]
room: lamp
light: true
description: >-
  Made from a lard pail, with a pane of real glass. Scratched on the bottom is BORROWED FROM LARS.
