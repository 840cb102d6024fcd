"""Tables as designers save or type them -> columns with roles, and rows with counts and stable ids.

`delimited`, `xlsx` and `ods` give a grid of text, in which `headers` finds the header row. `lists` and `nested` start
from YAML, and `plain_text` from lines of text. All end in `rows`, which asks `roles` what each column is for.
"""

from punchboard.kit.read_options import ReadOptions
from punchboard.kit.tables.encodings import decode
from punchboard.kit.tables.files import SUFFIXES, TableFile, read_table
from punchboard.kit.tables.lists import combined_table, inline_table
from punchboard.kit.tables.names import column_key
from punchboard.kit.tables.rows import DataTable

__all__ = [
    "SUFFIXES",
    "DataTable",
    "ReadOptions",
    "TableFile",
    "column_key",
    "combined_table",
    "decode",
    "inline_table",
    "read_table",
]
