"""Drawings in, files out."""
