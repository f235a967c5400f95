class_name StoredFile
extends RefCounted
## A small versioned JSON file in the player's folder. Writes are atomic, and a file that cannot be
## used is set aside under another name, never overwritten.

const MAX_BYTES := 1024 * 1024

## What went wrong in the last call, as a sentence for the player; empty if nothing did.
var problem := ""

var _path: String
var _version: int
var _writable := true


func _init(path: String, version: int) -> void:
	_path = path
	_version = version


## Returns the contents, or {} if there are none to use. `is_valid` judges the parsed Dictionary.
func read(is_valid: Callable) -> Dictionary:
	problem = ""
	if not FileAccess.file_exists(_path):
		return {}
	var json := JSON.new()
	if FileAccess.get_size(_path) > MAX_BYTES:
		set_aside(tr("{file} is larger than 1 MB."))
	elif json.parse(FileAccess.get_file_as_string(_path)) != OK:
		set_aside(tr("{file} is damaged."))
	elif json.data is not Dictionary or json.data.get("version") is not float:
		set_aside(tr("{file} is damaged."))
	elif json.data.version > _version:
		set_aside(tr("{file} comes from a newer version of Fairway."))
	elif not is_valid.call(json.data):
		set_aside(tr("{file} holds a value that the game cannot use."))
	else:
		return json.data
	return {}


func write(contents: Dictionary) -> bool:
	var text := JSON.stringify(contents.merged({"version": _version}, true), "\t")
	var draft := _path + ".tmp"
	var file := FileAccess.open(draft, FileAccess.WRITE) if _writable else null
	if file:
		file.store_string(text)
		file.close()
		# A full disk may only show when the buffer is flushed, so trust what reads back.
		if FileAccess.get_file_as_string(draft) == text:
			if DirAccess.rename_absolute(draft, _path) == OK:
				problem = ""
				return true
		DirAccess.remove_absolute(draft)
	problem = tr("{file} could not be written. Is the disk full or read-only?").format(
		{"file": _path.get_file()}
	)
	return false


## Keeps the file under a new name. `cause` is a translated sentence with a {file} placeholder.
func set_aside(cause: String) -> void:
	var number := 1
	while FileAccess.file_exists(_kept_path(number)):
		number += 1
	_writable = DirAccess.rename_absolute(_path, _kept_path(number)) == OK
	var kept := _kept_path(number) if _writable else _path
	var outcome := tr("It was kept as {kept}, and the defaults are in use.")
	problem = (cause + " " + outcome).format({"file": _path.get_file(), "kept": kept.get_file()})


func _kept_path(number: int) -> String:
	return "%s.kept-%d.json" % [_path.get_basename(), number]
