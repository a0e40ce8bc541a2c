undefined-term:
  family: rules text
  severity: warning
  reason: "A [[link]] names something that is neither in the glossary nor a row of a table; or a game term in capitals is used once and never explained; or a list of units names one that has no stats."
  example: "Hold the [[quay]] for three rounds."
  fix: "Correct the name, explain the term, or give the unit a row."
broken-link:
  family: rules text
  severity: warning
  reason: "A link leads to a heading that the rulebook does not have."
  example: "See [the set-up](#set-upp)."
  fix: "Write # and the heading in lower case, with dashes for its spaces."
remote-image:
  family: rules text
  severity: warning
  reason: "An image is given by an address. pnp never fetches one, so its description prints in its place."
  example: "![The map](https://example.org/map.png)"
  fix: "Save the image in the game's folder, and name that file."
ignored-html:
  family: rules text
  severity: note
  reason: "Of HTML, only <br> and <img> have an effect. Any other tag is left out, and the words inside it are kept, but for a script's or a style's."
  example: "<center>Good luck!</center>"
  fix: "Write it in Markdown."
long-reference:
  family: print
  severity: warning
  reason: "What follows quick_reference() does not fit one page even in the smallest type, so it runs on to another."
  example: "{{ quick_reference() }}\n{{ table(\"spells\") }}  with 300 spells"
  fix: "Shorten it, or move some of it above the call."
