title: Three Ladders
players: 1-4
components:
  dice: {kind: die, copies: 2}
  pad:
    kind: sheet
    size: a6
    copies: 4
    rows: [{name: Three Ladders, art: ladder, text: Each ladder's numbers must rise. Three slips and you are out.}]
    table: {columns: [Left, Middle, Right, Slips], rows: 5}
rulebook: rules.md
rules: rules.yaml
