"""Python's life inside Godot: start-up, a project's modules, the log, reloading and shutdown."""
