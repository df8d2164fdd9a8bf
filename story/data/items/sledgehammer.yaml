slug: sledgehammer
name: a sledgehammer
aliases: [sledgehammer, sledge, hammer, slägga]
room: tracks
description: >-
  Twelve pounds of iron on a hickory handle, stamped L.S.&M. It drove spikes from here to Duluth at a dollar
  and a half a day.
