assumed-encoding:
  family: tables
  severity: note
  reason: A text file is not UTF-8 and does not say what it is, so its code page was guessed. A wrong guess garbles accented letters. It is a warning when only part of a file is UTF-8.
  example: A CSV that holds "Épée", saved by Excel as plain "CSV" and not as "CSV UTF-8".
  fix: Save the file as UTF-8, or name its encoding with `--encoding` or the table's `encoding`.
assumed-sheet:
  family: tables
  severity: note
  reason: A workbook has several sheets, or a JSON or YAML file several lists, and the first was read.
  example: |
    ships: [{name: Brig}]
    crews: [{name: Green}]
  fix: Name one with `--sheet` or the table's `sheet`.
assumed-header:
  family: tables
  severity: note
  reason: A table's first row holds numbers or an image's name, so it may be data and not a header. The finding says which was assumed.
  example: |
    Sloop,7
    Brig,3
  fix: "Add a header row in words, or pass `--no-header` (`header: false` in game.yaml)."
skipped-row:
  family: tables
  severity: note
  reason: A row is not data and was left out. It is a title above the header, a row of units, the header again, or a last row of totals.
  example: |
    Name,Cost
    Sloop,1
    Brig,3
    Total,4
  fix: Delete the row, or give it a name of its own if it is a piece.
unnamed-column:
  family: tables
  severity: note
  reason: A column has values but no header, so it goes by its letter, which changes if a column is added before it.
  example: |
    Name,,Cost
    Brig,slow,3
  fix: Give the column a header, or empty it.
duplicate-column:
  family: tables
  severity: warning
  reason: Two headers are the same but for case, spacing or punctuation. The name means the first; the second gets its letter added.
  example: |
    Name,Cost,cost
    Brig,3,4
  fix: Rename one of them.
stray-quote:
  family: tables
  severity: error
  reason: A quote opens a cell of a CSV and does not close it, so the row may be cut in the wrong places. It is a warning when a later quote closes it and the rows between have become one cell.
  example: |
    Name,Notes
    Brig,"Plain
    Sloop,Quick
  fix: Close the quote or remove it; inside a quoted cell, write a quote twice.
long-row:
  family: tables
  severity: error
  reason: A row of a CSV has more cells than the header. Most often some text holds the separator, and the values after it have slid into the wrong columns.
  example: |
    Name,Notes,Cost
    Sloop,Quick, but frail,1
  fix: Put quotes around the text, or add a header for the column.
range-as-date:
  family: tables
  severity: warning
  reason: A spreadsheet turns a range such as 1-3 into a date as it is typed, and the date is what would print.
  example: |
    Name,Short
    Brig,03-Jan
  fix: Format the column as text, then type the range again.
garbled-text:
  family: tables
  severity: warning
  reason: A UTF-8 file was opened in another encoding and saved again, which left two or three odd letters in place of each accented one.
  example: |
    Name
    CafÃ©
  fix: Import the original file again as UTF-8, or retype the letters.
guessed-columns:
  family: tables
  severity: note
  reason: A lone table has no game.yaml to say what its columns are for, so they were picked by name and content.
  example: pnp cards deck.csv
  fix: To choose for yourself, run `pnp new DIR --from deck.csv` and edit the game.yaml.
unused-column:
  family: tables
  severity: warning
  reason: A column of a lone table is not on its cards, since the fullest card has no room for it. `pnp new --from` also leaves out a column of art, icons or colours that would stop the new game from building.
  example: pnp cards deck.csv, on a table with forty columns.
  fix: Run `pnp new DIR --from deck.csv`, then choose the columns, or a larger size, in the game.yaml.
unsupported-map:
  family: boards
  severity: error
  reason: A Tiled map cannot be a board. It is isometric, it is infinite and has no tiles, or its layers are stored in an unknown format.
  example: <map orientation="isometric" width="8" height="8" tilewidth="64" tileheight="32">
  fix: Make the map orthogonal or hexagonal, or export it as an image and use that as a board's `art`.
unsupported-object:
  family: boards
  severity: warning
  reason: A Tiled object is text, which is not printed, or comes from a template, which is not read.
  example: <object id="1" template="camp.tx" x="32" y="64"/>
  fix: Detach the object from its template in Tiled, or write the text under the board's `labels`.
missing-tile-art:
  family: boards
  severity: warning
  reason: A tileset or an image that a Tiled map names is missing or cannot be read. Its tiles print as flat colours, and an image layer is left out.
  example: <tileset firstgid="1" source="gone.tsx"/>
  fix: Put the file where the map says it is, or find it again in Tiled.
