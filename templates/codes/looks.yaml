text-overflow:
  family: print
  severity: error
  reason: Text wraps, then shrinks to its part's least size. If it still does not fit, some of it would be missing from the piece.
  example: |
    cards:
      spells: {table: spells, size: mini, text: rules}   # and a cell with 200 words
  fix: Shorten the text, or give it more room with a larger size, fewer stats or another look.
low-resolution:
  family: print
  severity: warning
  reason: A picture has under 150 pixels to the inch at the size that it prints, so it will look blurred.
  example: |
    cards:
      cover: {look: art, art: thumbnail.png}   # 200 pixels wide
  fix: Use a picture with more pixels, or an SVG.
low-contrast:
  family: print
  severity: warning
  reason: Text or an icon has a contrast under 3 to 1 with the fill behind it, as WCAG measures it, so it is hard to read.
  example: |
    # in a layout
    face: {fill: white, text: "{{ title }}", colour: yellow}
  fix: Leave the colour out, or write `yellow readable` to darken it just enough.
outside-safe-area:
  family: print
  severity: warning
  reason: Text or an icon is so near the edge that a slightly wrong cut would clip it. On cards the margin is 3 mm.
  example: |
    # in a layout
    face: {padding: 1mm, text: "{{ title }}"}
  fix: "Move it inwards, or give its part `decoration: true` if it may be cut."
sides-alike:
  family: print
  severity: warning
  reason: Two sides' tokens differ only in colours that are alike in grey, so a colour-blind player, or one with a black-and-white printer, cannot tell them apart.
  example: |
    sides: [{name: Red, icon: crown}, {name: Green, icon: crown}]
    tokens:
      pawns: {per_side: true}
  fix: Give each side its own icon, and show `side.icon` in the layout.
