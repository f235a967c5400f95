class_name TextViews
## Generated from the declarations in Python by `python3 run.py records`. Do not edit.

# Godot 4.6 leaks scripts at exit if this one is freed before its inner subclasses.
const _SELF := TextViews


## An English template and its arguments.
class Text:
	extends FairwayRecord
	var text: String
	var args: Dictionary
