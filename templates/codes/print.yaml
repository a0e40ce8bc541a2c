piece-too-big:
  family: print
  severity: error
  reason: >-
    A piece is larger than the part of the paper that can be printed, whichever way it is turned. pnp keeps 6 mm clear
    of each edge and 5 mm for the ruler, and never shrinks a card or a token to fit.
  example: |
    cards:
      poster: {size: 300x400mm, title: Poster}
  fix: Make the piece smaller, use a larger --paper, or make it a board, which is tiled.
fewer-per-sheet:
  family: print
  severity: note
  reason: >-
    Cards that have a bleed or a gap cannot share their cuts, so fewer fit on a sheet: 8 poker cards on A4 and 6 on
    Letter, where 9 would fit. Cards with unlike backs get a 3 mm bleed unless you say otherwise.
  example: |
    pnp cards GAME --bleed 3mm
  fix: Give the cards one common back, or print with --bleed 0, if paper matters more than a clean edge.
form-shrunk:
  family: print
  severity: note
  reason: >-
    A form is a little too large for the printable part of the paper, so it prints smaller, down to 85%. Spaces on it
    that are meant to hold tokens or cards shrink too.
  example: |
    forms:
      notes: {size: a4, title: Notes}
  fix: For its true size, make it at most 197 × 261 mm, which fits both A4 and Letter.
