"""Rules as data: a YAML file of sentences, compiled once into closures and played by the engine like any other rules.

`document` reads the file, and `declarations` what it declares. `expressions` compiles what is worked out, and `steps`
lists what can be done. `program` puts them together, `linking` trims the result, `machine` runs it on a `state`, and
`data_rules` is what the engine sees. No text of a kit is ever handed to Python to run.
"""
