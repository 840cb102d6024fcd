"""Tables as designers save or type them -> columns with roles, and rows with counts and stable ids.

`delimited`, `xlsx` and `ods` give a `Grid` of text, in which `headers` finds the header row; `lists` starts from YAML.
All end in `rows`, which asks `roles` what each column is for.
"""

from punchboard.kit.tables.encodings import decode
from punchboard.kit.tables.files import SUFFIXES, read_table
from punchboard.kit.tables.lists import combined_table, inline_table
from punchboard.kit.tables.names import column_key
from punchboard.kit.tables.rows import DataTable

__all__ = ["SUFFIXES", "DataTable", "column_key", "combined_table", "decode", "inline_table", "read_table"]
