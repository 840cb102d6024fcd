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
rulebook: rules.md
rules: rules.yaml
