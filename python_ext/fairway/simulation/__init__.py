"""Modelled players and their runs. Pure and seeded; the editor runs them inside Godot too."""
