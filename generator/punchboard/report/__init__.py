"""A kit and what its check found -> one self-contained HTML page."""
