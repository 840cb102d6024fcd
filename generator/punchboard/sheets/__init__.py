"""Pieces in, pages out: packing, backs, tiles and marks."""
