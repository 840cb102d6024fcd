"""Files in, a validated and frozen Kit out. Every value remembers where it was written."""
