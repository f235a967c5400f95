class_name StoredFile
extends RefCounted
## A small versioned JSON file in the player's folder, which another window may be using too.
##
## Writes are atomic, and windows take turns. A value that cannot be used is left out, and the rest
## still counts. Before anything is left out, the file is kept as it was under another name.

const MAX_BYTES := 1024 * 1024

## On Windows a virus scanner or an indexer holds a new file for a moment.
const _WAITS_MS: Array[int] = [10, 30, 100, 300]
const _MOST_NAMED := 5
const _LONGEST_NAME := 40

## What went wrong since take_problem(), as sentences for the player.
var _problems := PackedStringArray()
var _path: String
var _version: int
var _accepts: Callable
## False without the lock, and while the file holds something that was neither read nor kept.
var _writable := true


## `accepts(keys: Array, value)` judges each value, by the keys that lead to it. A Dictionary that
## it accepts has its own values judged in turn.
func _init(path: String, version: int, accepts: Callable) -> void:
	_path = path
	_version = version
	_accepts = accepts


## A keyword as the game spells it, however it was typed. Any other value is left alone.
static func keyword(value: Variant) -> Variant:
	return value.strip_edges().to_lower() if value is String else value


## What went wrong, in words for the player, or "". It is handed over once.
func take_problem() -> String:
	var problem := " ".join(_problems)
	_problems.clear()
	return problem


## The values that can be used; {} if there are none.
func read() -> Dictionary:
	return _in_turn(_read)


## Reads the file afresh, has `change` edit that Dictionary, and stores it. Whatever another window
## has stored meanwhile is thereby kept. Returns whether it was written.
func update(change: Callable) -> bool:
	return _in_turn(_update.bind(change))


## Leaves out a value that turned out to be unusable only when it was put to use.
func reject(keys: Array) -> void:
	_in_turn(_reject.bind(keys))


## Even reading takes a turn, since it may mend the file.
func _in_turn(work: Callable) -> Variant:
	var files := PlayerFiles.new()
	_writable = files.lock(ProjectSettings.globalize_path(_path.get_base_dir()))
	var outcome: Variant = work.call()
	files.unlock()
	files.free()
	return outcome


func _read() -> Dictionary:
	if not FileAccess.file_exists(_path):
		return {}
	var file := _open()
	var json := JSON.new()
	if not file:
		_writable = false
		_report(tr("{file} could not be read, so the defaults are in use."))
	elif file.get_length() > MAX_BYTES:
		file.close()
		_set_aside(tr("{file} is larger than 1 MB."))
	elif json.parse(_read_and_close(file)) != OK:
		var line := {"line": json.get_error_line() + 1}
		_set_aside(tr("{file} is damaged at line {line}.").format(line))
	elif json.data is not Dictionary:
		_set_aside(tr("{file} is damaged."))
	elif str(json.data.get("version")).to_float() > _version:
		_set_aside(tr("{file} comes from a newer version of Fairway."))
	else:
		return _usable_part(json.data)
	return {}


func _update(change: Callable) -> bool:
	var contents := _read()
	change.call(contents)
	if _write(contents):
		return true
	_report(tr("{file} could not be written. Is the disk full or read-only?"))
	return false


func _reject(keys: Array) -> void:
	var contents := _read()
	var holder: Variant = contents
	for key: String in keys.slice(0, -1):
		holder = holder.get(key, {})
	if holder.erase(keys[-1]):
		_store_without(contents, [".".join(keys)])


func _open() -> FileAccess:
	for wait in _WAITS_MS:
		var file := FileAccess.open(_path, FileAccess.READ)
		if file:
			return file
		OS.delay_msec(wait)
	return FileAccess.open(_path, FileAccess.READ)


## Windows cannot replace or rename a file that is open.
func _read_and_close(file: FileAccess) -> String:
	var text := file.get_as_text()
	file.close()
	return text


func _usable_part(contents: Dictionary) -> Dictionary:
	contents.erase("version")
	var left_out := _sift(contents, [])
	if left_out:
		_store_without(contents, left_out)
	return contents


## Erases what is not accepted, and returns its names.
func _sift(values: Dictionary, keys: Array) -> Array[String]:
	var left_out: Array[String] = []
	for key: String in values.keys():
		if not _accepts.call(keys + [key], values[key]):
			values.erase(key)
			left_out.append(".".join(keys + [key]).left(_LONGEST_NAME))
		elif values[key] is Dictionary:
			left_out.append_array(_sift(values[key], keys + [key]))
	return left_out


func _store_without(contents: Dictionary, left_out: Array[String]) -> void:
	var kept := _free_name()
	_writable = _writable and DirAccess.copy_absolute(_path, kept) == OK
	_write(contents)
	var names := ", ".join(left_out.slice(0, _MOST_NAMED))
	if left_out.size() > _MOST_NAMED:
		names += ", …"
	var cause := tr("{file} holds something that the game cannot use: {names}.")
	var outcome := tr("The rest is in use, and the file as it was is kept as {kept}.")
	_report(cause + " " + outcome, kept if _writable else _path, names)


func _set_aside(cause: String) -> void:
	var kept := _free_name()
	_writable = _writable and DirAccess.rename_absolute(_path, kept) == OK
	var outcome := tr("It was kept as {kept}, and the defaults are in use.")
	_report(cause + " " + outcome, kept if _writable else _path)


func _write(contents: Dictionary) -> bool:
	if not _writable:
		return false
	var text := JSON.stringify(contents.merged({"version": _version}), "\t")
	var files := PlayerFiles.new()
	var written := files.write(ProjectSettings.globalize_path(_path), text.to_utf8_buffer())
	files.free()
	return written


func _report(words: String, kept := "", names := "") -> void:
	var problem := words.format({"file": _path.get_file(), "kept": kept.get_file(), "names": names})
	if problem not in _problems:
		_problems.append(problem)


func _free_name() -> String:
	var pattern := _path.get_basename() + ".kept-%d.json"
	var number := 1
	while FileAccess.file_exists(pattern % number):
		number += 1
	return pattern % number
