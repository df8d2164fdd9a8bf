room: garden
gate: A wicket in the wall leads to a plot of your own.
plot: >-
  A few paces of black earth inside a dry stone wall, with a bench to sit on and a board for badges.
bare: The bed is raked smooth, and nothing is sown yet.
moods:
  resting: Everything is resting, close to the ground, and has lost nothing by it.
  well: The green is deep and even.
  thriving: Every leaf stands up, and small wings are busy over the bed.
seasons:
  spring:
    plot: It is spring in here, whatever the night is doing. Meltwater ticks in the wall.
    tending:
      - You lift last year's leaves off the bed, and find pale shoots under them.
      - You press back a stone that the frost has heaved.
      - You scratch a channel for the meltwater with your heel.
    journal:
      - The frost is out of the ground as far as a finger goes.
      - Rain in the night, and the wall smells of it.
      - A robin has been pacing off the bed as if he meant to buy it.
  summer:
    plot: It is summer in here, whatever the night is doing. The stones are still warm.
    tending:
      - You carry a dipper from the rain barrel, and the earth drinks it with a small noise.
      - You pull a little chickweed, and move a snail to the far side of the wall.
      - You loosen the crust with two fingers.
    journal:
      - The shade of the wall reaches the bed by four.
      - Thunder over the river, which came to nothing.
      - A toad has taken lodgings under the bench.
  autumn:
    plot: It is autumn in here too. Yellow leaves have drifted along the wall.
    tending:
      - You tuck fallen leaves around the roots.
      - You pick the twigs out of the moss, one at a time.
      - You firm the earth with the flat of your hand. It is colder than last time.
    journal:
      - Geese went over, very high, arguing.
      - Rime on the bench until the sun found it.
      - The rain barrel has a lid of leaves.
  winter:
    plot: It is winter in here, whatever the night is doing. Snow lies along the wall, and all is green under it.
    tending:
      - You brush the snow from the labels, and leave the rest for a blanket.
      - You lay a spruce bough over the bed.
      - You knock the ice from the wicket, and see that all is snug.
    journal:
      - Snow is the poor man's glasshouse.
      - A hare has been in, looked at everything, and left.
      - Hard frost. The roots go on with their own business.
forenames: [Little, Old, Quiet, Patient, Cousin, Aunt, Uncle, Deacon, Corporal, Widow, Honest, Sunday]
species:
  moss:
    surnames: [Velvet, Tuft, Cushion, Mossa, Thimble]
    stages:
      - A green stain on a stone, the size of a thumbprint.
      - A low cushion, soft as a horse's nose.
      - It has put up red threads, each with a closed cap.
      - A deep pillow of green, with all its small caps open.
    seasons:
      spring: It is wet through, and so bright that it seems lit.
      summer: It keeps the cool of the morning all day.
      autumn: A birch leaf has come to rest on it.
      winter: It is as green under the snow as it was in June.
  fern:
    surnames: [Fiddle, Crozier, Feather, Bracken, Quill]
    stages:
      - A brown knuckle, just through the soil.
      - Two fronds, curled like the head of a fiddle.
      - The fronds are knee high, and only the tips are still rolled.
      - A full crown of fronds, with rows of spores beneath.
    seasons:
      spring: There is a silver down on the new growth.
      summer: It makes its own shade and sits in it.
      autumn: It has gone the colour of a fox.
      winter: Frost has drawn every leaflet twice.
  twinflower:
    surnames: [Linnea, Twain, Runner, Sisterkin, Almond]
    stages:
      - A thread of a stem with two round leaves.
      - It creeps along the wall, rooting as it goes.
      - Each stalk has forked, with a bud on either tine.
      - Pink bells hang in pairs, and smell of almonds.
    seasons:
      spring: The runners are feeling their way over the wet stones.
      summer: It is sweetest toward evening.
      autumn: Pine needles have sifted in among the runners.
      winter: The small leaves stay on, hard as coins.
  lingonberry:
    surnames: [Lingon, Garnet, Redcap, Preserve, Button]
    stages:
      - A sprig no longer than a match.
      - A tough little bush with polished leaves.
      - White buds crowd the tips.
      - It is hung with red berries, as at home.
    seasons:
      spring: The new leaves are edged with bronze.
      summer: A bumblebee is going over it carefully.
      autumn: The first frost has done it good.
      winter: It stands up out of the snow, quite unconcerned.
  harebell:
    surnames: [Klocka, Sexton, Vesper, Bonnet, Chime]
    stages:
      - A rosette of round leaves, flat to the ground.
      - Stems as thin as wire have gone up from it.
      - The buds point at the sky, and are beginning to nod.
      - Blue bells shake on it in no wind at all.
    seasons:
      spring: A drop hangs from every stem.
      summer: The light comes through it.
      autumn: It has outstayed everything else on the hill.
      winter: Each stem wears a sleeve of clear ice.
  maple:
    surnames: [Sugar, Ridgepole, Syrup, Whirligig, Steeple]
    stages:
      - Two leaves, with the winged seed still on them like a hat.
      - A whip of a tree, as high as your knee.
      - It has branched, and the buds are fat and red.
      - A young tree, taller than the wall, with a shadow of its own.
    seasons:
      spring: The sap is running.
      summer: A wren has tried every branch.
      autumn: It burns like a stove with the door open.
      winter: It holds a line of snow on each twig.
weeks:
  light:
    - "A gentle week. {plant} took what was given and made the most of it."
    - "A little was done, and it all stays done. {plant} is the better for it."
    - "A light hand this week, which suits {plant}."
  steady:
    - "A steady week. {plant} has come on, a little each time."
    - "The wicket swung often. {plant} knows the sound of it by now."
    - "Good even work. {plant} has a firmer hold than on Monday."
  full:
    - "A full week. I could very nearly hear {plant} growing."
    - "Much done. {plant} has had to be told not to show off."
    - "The path is worn bright, and {plant} has made good use of the company."
