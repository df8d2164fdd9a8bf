slug: oil
name: a can of lamp oil
aliases: [oil, can, lamp oil, kerosene]
room: lower-lane
description: >-
  A gallon of coal oil with a potato stuck on the spout. It was set down in a hurry, but upright.
