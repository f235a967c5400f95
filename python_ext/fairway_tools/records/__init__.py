"""Writes the GDScript side of the records that are declared in Python."""
