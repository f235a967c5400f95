"""Python calling Godot: its description, and the values, objects and calls made from that."""
