slug: lamp
num: 1
name: The Lamp
aliases: [lamp, start, crossroads]
environment: path
coords: [0, 0, 0]
exits: {north: upper-lane, east: creek, south: lower-lane, west: meeting-shack}
description: >-
  One lamp burns at the bottom of the ravine, on a tamarack post where the lane crosses the creek path. The
  fog stops a few yards short of it on every side. There is a bench, and a board nailed thick with notices.
  Shacks run off north and south with their shutters closed. Far overhead are the windows of Saint Paul,
  where it is an ordinary Monday night.
landmarks: [lamp, bench, fog]
details:
  - names: [lamp, post, flame, light, tamarack post]
    text: >-
      Four panes and a tin hat. The city never sent it; the Hollow bought it with a collection of nickels.
      Sixteen notches are cut in the post, one for each All Hallows' Eve it has burned until morning. A
      seventeenth has been marked in pencil.
  - names: [bench]
    text: >-
      Half a steamboat's cabin door, laid across two kegs. It still has its number, 9, and one end is worn
      pale by a single sitter.
  - names: [board, notices, notice]
    text: >-
      Fifty men wanted for the Duluth road. A stove for sale, nearly whole. Under these, layer on layer, the
      same notice in different hands: Has anyone seen my brother, my sister, my husband, who wrote last from
      Saint Paul.
  - names: [fog, mist]
    text: >-
      It came up off the creek at sundown. There are lanes in it, about shoulder wide, that open and close
      with nobody walking in them.
  - names: [shacks, shutters, windows, saint paul, city, ravine]
    text: >-
      Every door down here has a cross tarred over it, still wet. Up on the rim somebody is practising the
      piano. The people there call this Swede Hollow, when they have to call it something; the people here
      say Svenska Dalen.
