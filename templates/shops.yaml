# What `pnp export png --for SHOP` writes: each size that a shop cuts, and the pixels of its image, bleed included.
gamecrafter:
  name: The Game Crafter
  dpi: 300
  sizes:
    poker: [825, 1125]
    bridge: [750, 1125]
    tarot: [900, 1500]
    mini: [600, 825]
mpc:
  name: MakePlayingCards
  dpi: 300
  sizes:
    poker: [822, 1122]
    tarot: [897, 1497]
    euro-poker: [816, 1110]
