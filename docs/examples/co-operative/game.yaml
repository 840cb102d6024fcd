title: High Water
players: 2-4
vars: {dyke_height: 4}
components:
  storms:
    back: {extends: back-name}
    combine:
      place: [{place: Mill, art: windmill}, {place: Church, art: church}, {place: Farm, art: barn}, {place: Quay, art: anchor}]
      name: [{name: Rain, surge: 1, count: 3}, {name: Gale, surge: 2, count: 2}]
  supplies:
    back: {extends: back-name}
    combine:
      place: [{place: Mill, art: windmill}, {place: Church, art: church}, {place: Farm, art: barn}, {place: Quay, art: anchor}]
      name: [{name: Bucket, relief: 1, count: 4}, {name: Pump, relief: 2, count: 1}]
  floods:
    kind: counters
    size: 18
    rows: [{name: Water, art: water-drop, count: 20}]
rulebook: rules.md
rules: rules.yaml
