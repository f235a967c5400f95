"""Curves, director, dials and encounters. No engine, clock or global random state."""
