"""Godot calling Python: exposed classes, their exports and signals, and their registration."""
