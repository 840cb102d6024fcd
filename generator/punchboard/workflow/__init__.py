"""Whole jobs, from a Kit to files and reports. The only place where printing and playing meet."""
