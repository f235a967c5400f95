"""Classes that res://twins has in GDScript too, one to a file."""
