"""Python as one of Godot's script languages: attaching, editing and debugging a `.py` file."""
