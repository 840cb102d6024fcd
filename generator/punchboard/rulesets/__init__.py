"""The bundled rule sets. Each uses only `punchboard.rules`, as a designer's rules.py does."""
