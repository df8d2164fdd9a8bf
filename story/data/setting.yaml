title: Swede Hollow
welcome: |-
  Saint Paul, Minnesota. All Hallows' Eve, 1870.
  Below the town is a ravine where the Swedes have built their shacks.
  Tonight the living have gone up the hill, and the others have come out.
  One lamp is burning. Go down to it.
lore: >-
  It is All Hallows' Eve, 1870, in Swede Hollow, a foggy ravine of poor Swedish immigrants' shacks on Phalen
  Creek, below a brewery in Saint Paul, Minnesota. The families have gone up to town for the night. Six
  remain: Gamle Lars, the living lamplighter; Mor Brita, a cholera ghost at the graves; Järn-Gustaf, a dead
  ice hauler at the cellar stairs; Fru Sigrid, a vampire in the deep cellar; Varg-Anders, a bitten trapper
  at his camp; and Näcken, the fiddling water spirit in the pool.
start: lamp
lessons:
  guide: lars
  look: >-
    *lifts his hat an inch* So. Somebody came down after all. Get your eyes used to the place first, and
    begin with the best thing in it: `look lamp`.
  talk: >-
    Sixteen years, and never out. Now, everyone here will answer if spoken to, breathing or not. Practise on
    me: `say to lars who walks tonight?`
  move: >-
    *points north with the lighting pole* Start with Mor Brita, she is the gentlest. Your feet will find the
    way if you tell them: `goto graves`.
  done: >-
    *calls through the fog* That is the whole trade: look, ask, walk on. For the rest there is `help`, and
    `goto lamp` brings you back to me.
