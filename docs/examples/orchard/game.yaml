title: Orchard
players: 1
vars: {fruit: 4, ravens: 5}
components:
  die:
    kind: die
    rows:
      - {name: apple, art: shiny-apple}
      - {name: pear, art: pear}
      - {name: plum, art: plum}
      - {name: cherry, art: cherry}
      - {name: basket, art: basket}
      - {name: raven, art: raven}
  counters:
    kind: counters
    shape: round
    rows:
      - {name: Apple, art: shiny-apple, color: firebrick, count: 4}
      - {name: Pear, art: pear, color: olive, count: 4}
      - {name: Plum, art: plum, color: indigo, count: 4}
      - {name: Cherry, art: cherry, color: crimson, count: 4}
      - {name: Raven, art: raven, color: black, count: 5}
rulebook: rules.md
rules: {use: rules.yaml}
variants:
  emptiest-first: {rules: {fullest first: no}}
