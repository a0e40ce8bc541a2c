missing-glyph:
  family: print
  severity: warning
  reason: "No font of the game, of pnp or of this machine has a character, so a crossed box is printed in its place."
  example: |
    tables:
      spells:
        rows: [{name: "Fire \uE000"}]
    cards:
      spells: {table: spells}
  fix: "Install the font that the hint names, or add a font that has the character under `fonts`."
unknown-font:
  family: print
  severity: error
  reason: "A look asks for a font family that is neither built in nor listed under `fonts`. Installed fonts are not found by name, because the kit would then differ between machines."
  example: |
    # in a layout
    text: "{{ row.name }}"
    font: Papyrus
  fix: "Use sans, condensed, serif or mono, or copy the font's file into the game and list it under `fonts`."
misspelt-icon:
  family: print
  severity: warning
  reason: "A word between colons is not an icon, but is close to the name of one. It is printed as text, colons and all."
  example: |
    name,text
    Bank,Gain 2 :two-coin:
  fix: "Correct the name, or put a backslash before the first colon if it is meant as text."
control-character:
  family: print
  severity: warning
  reason: "The text holds a control character, which has no shape and is left out. It is often what a wrong encoding made of a quotation mark or a dash."
  example: |
    tables:
      spells:
        rows: [{name: "Mage\x92s Bolt"}]
    cards:
      spells: {table: spells}
  fix: "Retype the text, or save the table as UTF-8."
