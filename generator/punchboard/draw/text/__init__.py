"""Text in, lines of shaped glyphs and icons out."""
