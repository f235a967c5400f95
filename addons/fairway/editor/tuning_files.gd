@tool
extends RefCounted
## Where the editor's tabs put a new tuning file.


static func free_path() -> String:
	var path: String = "res://tuning.toml"
	var number: int = 1
	while FileAccess.file_exists(path):
		number += 1
		path = "res://tuning_%d.toml" % number
	return path
