"""Templates, text, icons and pictures in, immutable drawings out."""
