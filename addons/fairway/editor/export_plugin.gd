@tool
extends EditorExportPlugin
## Packs what Godot would leave out, tuning files and the project's own Python, and leaves out
## the add-on's editor files. The extension registers this itself.

const _EDITOR_FOLDER := "res://addons/fairway/editor/"
const _PYTHON_FOLDER := "res://python"

# Other TOML files may be private, so only those with one of the tuning's keys are packed.
var _tuning_key := RegEx.create_from_string(
	r"(?m)^\s*(\[\s*)?(curves|dials|fields|mowing|presets|wave)\s*[.\]=]|^\s*format\s*=\s*\d"
)


## Lists the setting that names the project's Python modules in Project Settings.
func declare_setting(setting: String) -> void:
	if not ProjectSettings.has_setting(setting):
		ProjectSettings.set_setting(setting, PackedStringArray())
	ProjectSettings.set_initial_value(setting, PackedStringArray())
	ProjectSettings.add_property_info({"name": setting, "type": TYPE_PACKED_STRING_ARRAY})
	ProjectSettings.set_as_basic(setting, true)
	ProjectSettings.set_restart_if_changed(setting, true)


func _get_name() -> String:
	# Plugins run in order of name, and GDScript's takes every script that reaches it.
	return "Fairway"


func _export_begin(
	_features: PackedStringArray, _is_debug: bool, _path: String, _flags: int
) -> void:
	for path in _files("res://", "toml"):
		if not _is_excluded(path) and _tuning_key.search(FileAccess.get_file_as_string(path)):
			add_file(path, FileAccess.get_file_as_bytes(path), false)
	for path in _files(_PYTHON_FOLDER, "py"):
		add_file(path, FileAccess.get_file_as_bytes(path), false)


func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	if path.begins_with(_EDITOR_FOLDER):
		skip()


func _is_excluded(path: String) -> bool:
	for entry in get_export_preset().get_exclude_filter().split(",", false):
		var pattern := entry.strip_edges()
		if path.matchn(pattern) or path.trim_prefix("res://").matchn(pattern):
			return true
	return false


func _files(folder: String, extension: String) -> PackedStringArray:
	var found := PackedStringArray()
	if not DirAccess.dir_exists_absolute(folder):
		return found
	for file in DirAccess.get_files_at(folder):
		if file.get_extension().to_lower() == extension:
			found.append(folder.path_join(file))
	for child in DirAccess.get_directories_at(folder):
		var path := folder.path_join(child)
		if not (child.begins_with(".") or FileAccess.file_exists(path.path_join(".gdignore"))):
			found.append_array(_files(path, extension))
	return found
