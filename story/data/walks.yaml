lent: >-
  {guide} drops his spare watch into your hand. It keeps the time of your own world: `help walk`.
sent: >-
  There is a watch in your pocket, with a tag: lent by {guide}. It keeps the time of your own world:
  `help walk`.
openings:
  - The watch has settled on {place}, and has left you time to stand about.
  - "{place} is within reach. The Hollow will keep."
  - The hands point to {place}. There is no errand in it, which is the beauty of it.
  - "{place}, there and back, at the pace of someone with no lamp to light."
dark_openings:
  - It will be dark, so the watch has chosen {place}, which is near. Keep to lit ways.
  - A short round after dark, as far as {place}. Carry a light, as a lamplighter would.
features:
  pond: &water
    - The map shows water there. See what the wind is doing to it.
    - Find the water, and see what has come to its edge.
  lake: *water
  river: *water
  reservoir: *water
  canal: *water
  lagoon: *water
  stream: *water
  water: *water
  fountain: ["The map shows a fountain. Find out whether it is running."]
  bench: ["The map shows a bench. See what it was set there to face."]
  playground: ["Find the playground by ear before you find it by eye."]
  bird hide: ["There is a bird hide on the map. Give it a quiet minute."]
  bandstand: ["Walk once around the bandstand and look at its roof."]
  artwork: ["The map marks a work of art. Look at the back of it too."]
  viewpoint: ["The map marks a viewpoint. Pick out the farthest thing you can name."]
  memorial: ["There is a memorial. Read every word on it."]
  monument: ["There is a monument. See what the weather has done to it."]
  flower bed: ["See what is coming up in the flower beds, and what is going over."]
  trees: ["Pick out the tree that looks the oldest."]
kinds:
  park:
    - Where people have worn a way of their own, off the one laid for them.
    - The oldest living thing you can find in it.
  garden: ["Something that a gardener meant, and something that came by itself."]
  nature reserve: ["Any sign that an animal passed before you did."]
  wood: ["How the sound changes once the trees close behind you."]
  beach: ["What has been left along the waterline."]
  viewpoint: ["The farthest thing that you can put a name to."]
  pond: &shore ["What the wind is doing to the water."]
  lake: *shore
  river: *shore
  reservoir: *shore
  canal: *shore
  lagoon: *shore
  stream: *shore
  water: *shore
  path: ["What grows along the edge, where nobody treads."]
anywhere:
  - The farthest sound you can hear when you stand still.
  - Which cheek the air is moving against.
  - A colour that you have not seen indoors today.
  - How the ground changes underfoot.
  - Something that has been mended.
  - The smallest thing that is moving.
in_the_dark:
  - The farthest sound you can hear when you stand still.
  - Where each lamp's light gives out.
  - How the air smells after dark.
  - The sound of your own steps, and where it changes.
homecomings:
  - The watch clicks shut.
  - The watch is warm from your pocket. It asks no questions.
