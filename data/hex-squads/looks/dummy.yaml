# As dark as a squad's counter, so that neither shows through its back.
extends: marker.yaml
parts:
  ground: {fill: "{{ colour }}", colour: auto}
