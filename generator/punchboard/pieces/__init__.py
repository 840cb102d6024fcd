"""A Kit in, Pieces out: faces, cut outlines and folds, with one module for each kind."""
