unreadable-file:
  family: files
  severity: error
  reason: "A file is there but cannot be understood: its YAML, JSON or quoting is broken, or it is damaged."
  example: |
    sides: [Red, Blue
    title: Ford
  fix: "Mend the line that the finding names, or save the file again."
missing-file:
  family: files
  severity: error
  reason: "The game names a file that is not there. A path starts from the game's folder."
  example: |
    tables:
      ships: {file: shisp.csv}
  fix: "Correct the name or add the file. With `--rough`, a piece whose art is missing still prints."
unknown-key:
  family: files
  severity: error
  reason: "A key means nothing where it stands. Ignoring it would drop whatever it was meant to do."
  example: |
    titel: Ford
  fix: "Use the key that the hint suggests, or check its indentation."
limit-exceeded:
  family: files
  severity: error
  reason: "The game asks for more than pnp will do, which is nearly always a slip, such as an id in a count column."
  example: |
    tokens:
      coin: {copies: 1000000}
  fix: "Ask for less. The manual's page on limits lists them."
outside-game-folder:
  family: files
  severity: error
  reason: "A path, or a link, leads out of the game's folder. A stranger's game must not read your other files."
  example: |
    tables:
      ships: {file: ../ships.csv}
  fix: "Copy the file into the game, or allow its folder with `--allow DIR`."
template-error:
  family: files
  severity: error
  reason: "Something between `{{` and `}}` is broken, or names a value that does not exist."
  example: |
    values: {actions: 2}
    goal: "Take {{ values.actoins }} actions."
  fix: "Correct the name or the expression."
missing-column:
  family: tables
  severity: error
  reason: "A column that the game declares or uses is not in the table."
  example: |
    tables:
      ships:
        rows: [{name: Brig, gun: 3}]
        columns: {guns: integer}
  fix: "Rename the header or the key, or mark the column `optional`."
missing-value:
  family: tables
  severity: error
  reason: "A cell of a required column is empty or a lone dash, or a required key is absent."
  example: |
    tables:
      ships:
        rows: [{name: Brig, guns: 3}, {name: Sloop}]
        columns: {guns: integer}
  fix: "Fill it in, or mark the column `optional`."
bad-value:
  family: tables
  severity: error
  reason: "A cell or a value is not of its type, is outside its `min` and `max`, or is a spreadsheet's error."
  example: |
    tables:
      ships:
        rows: [{name: Brig, guns: thre}]
        columns: {guns: integer}
  fix: "Retype it as the hint says."
duplicate-key:
  family: tables
  severity: error
  reason: "Two rows, keys or missions have one name, so a reference could mean either."
  example: |
    tables:
      ships:
        key: name
        rows: [{name: Brig}, {name: brig}]
  fix: "Rename or remove one. For more of a piece, use `copies`."
unknown-reference:
  family: tables
  severity: error
  reason: "A name refers to a table, row, side, board, zone, look or other part that the game does not have."
  example: |
    cards:
      ships: {table: boats}
  fix: "Correct the name, or add what it names."
drafted-rulebook:
  family: rules text
  severity: note
  reason: "The game has no `rules.md`, so its rulebook is the draft that `pnp draft` prints."
  example: |
    title: Ford
  fix: "Save the draft with `pnp draft --write` and edit it, or write `rulebook: false`."
