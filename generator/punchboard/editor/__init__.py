"""`punchboard edit`: the preview, with changes written back to the kit's own files."""
