slug: whistle
name: a brass shift whistle
aliases: [whistle, shift whistle, brass whistle]
description: >-
  The foreman's, on a rotted cord. He blew it every evening at six but one, and on that one he threw it as
  far into the dark as he could.
