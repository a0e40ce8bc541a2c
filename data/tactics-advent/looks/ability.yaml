# The unit look, with its class's icon in the band, and no stats for a passive ability.
extends: unit
parts:
  emblem: {icon: "{{ row.class.icon }}"}
  stats: {if: "row.kind != 'Passive'"}
  value: {size: 1.02em}
  text: {min_height: 40%, size: 1.08em}
