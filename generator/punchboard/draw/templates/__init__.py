"""Templates of named layers in, drawings out."""
