slug: bullseye
name: a brass bull's-eye
aliases: [bullseye, bull's-eye]
light: true
description: >-
  A watchman's lamp with a lens like a fist, polished every Sunday for a successor. It throws a beam that
  shows just where to hit a thing.
