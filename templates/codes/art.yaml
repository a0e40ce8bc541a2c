external-reference:
  family: files
  severity: warning
  reason: An SVG links to another file or to a web address. pnp never follows such a link, so that part is not printed.
  example: '<image href="photo.png" width="100" height="100"/>'
  fix: Embed the image in the SVG as a PNG or a JPEG, or paste the shapes into the drawing.
svg-as-image:
  family: print
  severity: note
  reason: An SVG uses something that paths cannot carry, such as text, a filter or a mask. It prints as an image, which is larger and less sharp.
  example: '<text x="10" y="20">Harbour</text>'
  fix: Turn its text and effects into plain paths, or leave it if the print looks right.
unknown-icon:
  family: print
  severity: error
  reason: A name that should be an icon's is not one of the game's own icons or of the built-in ones.
  example: |
    icons:
      armour: sheild
  fix: Correct the name, or give the path of an SVG file.
