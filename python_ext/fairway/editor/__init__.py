"""What the editor's panel computes. Plain Python; `nodes/editor_tuner.py` serves it to Godot."""
