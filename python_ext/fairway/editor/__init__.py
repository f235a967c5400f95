"""What the editor's tabs compute. It is plain Python, which each `*_node.py` serves to Godot."""
