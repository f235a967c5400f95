"""Composes and synthesises all that the games play. `python -m studio` writes the files."""
