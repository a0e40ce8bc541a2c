# The unit look, with the stats in three rows: staying alive, striking, and getting about.
extends: unit
parts:
  stats: {columns: 3}
  text: {min_height: 13%, size: 1em, align: centre}
