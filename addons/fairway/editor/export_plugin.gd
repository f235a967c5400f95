@tool
extends EditorExportPlugin
## Packs what Godot would leave out, tuning files and the project's own Python, and leaves out
## the add-on's editor files. The extension registers this itself.

const _EXTENSION := "res://addons/fairway/fairway.gdextension"
const _AUTOLOAD := "autoload/FairwayWhileExporting"
const _EDITOR_FOLDER := "res://addons/fairway/editor/"
# Only in Fairway's own project: the Python that has its tools.
const _TOOLS := "res://addons/fairway/bin/tools.txt"

var _support: Object
var _added: Dictionary[String, bool] = {}
var _interpreter := ""


func _init(support: Object) -> void:
	_support = support


## Lists the setting that names the project's Python modules in Project Settings.
func declare_setting(setting: String) -> void:
	if not ProjectSettings.has_setting(setting):
		ProjectSettings.set_setting(setting, PackedStringArray())
	ProjectSettings.set_initial_value(setting, PackedStringArray())
	ProjectSettings.add_property_info({"name": setting, "type": TYPE_PACKED_STRING_ARRAY})
	ProjectSettings.set_as_basic(setting, true)


func _get_name() -> String:
	# Plugins run in order of name, and GDScript's takes every script that reaches it.
	return "Fairway"


func _export_begin(features: PackedStringArray, _is_debug: bool, path: String, _flags: int) -> void:
	_added.clear()
	var python: Array = _support.call(&"python_files", _is_wanted, _is_included)
	var tuning: Array = _support.call(&"tuning_files").filter(_is_wanted)
	for file: String in python + tuning:
		_add(file)
	if python:
		var manifest: PackedByteArray = _support.call(&"python_manifest", python)
		add_file(_support.call(&"python_manifest_path"), manifest, false)
	_interpreter = path.get_base_dir().path_join("fairway.python/bin/python3")
	if FileAccess.file_exists(_TOOLS):
		_bundle_own_python(features)
	if not _is_wanted(_EXTENSION):
		return
	if not _has_library_for(features):
		_refuse_platform()
	var description: String = _support.call(&"engine_description")
	var beside_runtime := "Contents/Resources" if "macos" in features else ""
	if description:
		add_shared_object(description, [], beside_runtime)
	var additions: Dictionary = _support.call(&"runtime_additions", Array(features), python)
	if additions.problem:
		_fail(additions.problem, "the packages that fairway sync installs")
	for folder: String in additions.folders:
		add_shared_object(folder, [], beside_runtime)
	# No scene names the extension. Listing it as an autoload is the one way that a plugin has to add
	# a file to an export of selected scenes, so that Godot also copies its libraries.
	ProjectSettings.set_setting(_AUTOLOAD, _EXTENSION)


## Godot calls this once it has chosen the files, and before it saves the settings.
func _begin_customize_resources(_platform: EditorExportPlatform, _tags: PackedStringArray) -> bool:
	ProjectSettings.set_setting(_AUTOLOAD, null)
	return false


func _export_file(path: String, type: String, _features: PackedStringArray) -> void:
	# Godot adds an imported file in another form, but any other as it is: that would be twice.
	var is_twice := path in _added and path.get_extension() not in ["res", "tres"]
	if (
		path.begins_with(_EDITOR_FOLDER)
		# Whatever Python the game needs is in already. The rest are its makers' tools and tests.
		or path.get_extension() == "py"
		or (is_twice and not FileAccess.file_exists(path + ".import"))
	):
		skip()
	elif type == "PackedScene":
		_add_tuning_named_in(path)


func _export_end() -> void:
	ProjectSettings.set_setting(_AUTOLOAD, null)
	# Godot copies the runtime without its permissions.
	if OS.get_name() != "Windows" and FileAccess.file_exists(_interpreter):
		FileAccess.set_unix_permissions(_interpreter, 0x1ED)  # rwxr-xr-x


func _has_library_for(features: PackedStringArray) -> bool:
	var extension := ConfigFile.new()
	extension.load(_EXTENSION)
	for key in extension.get_section_keys("libraries"):
		# The library for macOS has no tag for its processor, so that a universal export takes it.
		var tags := Array((key + ".arm64" if key == "macos" else key).split("."))
		var library := _EXTENSION.get_base_dir().path_join(extension.get_value("libraries", key))
		if tags.all(features.has) and FileAccess.file_exists(library):
			return true
	return false


func _refuse_platform() -> void:
	var problem := (
		"This export would not run: the add-on has no build for this system and processor. It "
		+ "runs on Windows and Linux (x86_64) and on macOS (Apple silicon). To export without "
		+ "it, add addons/fairway/* to the preset's filter of files to exclude."
	)
	_fail(problem, "no build of Fairway for this system")


## A plugin cannot fail an export, but a library that is not there does.
func _fail(problem: String, missing: String) -> void:
	_report(EditorExportPlatform.EXPORT_MESSAGE_ERROR, problem)
	add_shared_object("res://addons/fairway/bin".path_join(missing), [], "")


## A scene may name a tuning file of any extension, in any folder.
func _add_tuning_named_in(scene_path: String) -> void:
	var scene := load(scene_path) as PackedScene
	if not scene:
		return
	var state := scene.get_state()
	for node in state.get_node_count():
		var type := state.get_node_type(node)  # empty inside an instanced scene
		if type and not ClassDB.is_parent_class(type, &"FairwayDifficulty"):
			continue
		for property in state.get_node_property_count(node):
			if state.get_node_property_name(node, property) == &"tuning_path":
				_add_named_tuning(str(state.get_node_property_value(node, property)), scene_path)


func _add_named_tuning(path: String, scene_path: String) -> void:
	if not path.begins_with("res://") or path in _added or not _is_wanted(path):
		return
	var problem: String = _support.call(&"tuning_problem", path)
	if problem:
		_report(EditorExportPlatform.EXPORT_MESSAGE_WARNING, "%s: %s" % [scene_path, problem])
	else:
		_add(path)


## A checkout runs its Python from python_ext, so the runtime's copy may be missing or stale.
func _bundle_own_python(features: PackedStringArray) -> void:
	var arguments := ["-m", "fairway_tools.bundle", ProjectSettings.globalize_path("res://")]
	arguments.append_array(features)
	var output: Array[String] = []
	if OS.execute(FileAccess.get_file_as_string(_TOOLS), arguments, output, true) != 0:
		var advice := "cannot put Python into the build; run `python3 run.py setup`. "
		_report(EditorExportPlatform.EXPORT_MESSAGE_ERROR, advice + "".join(output))


func _add(path: String) -> void:
	if path not in _added:
		_added[path] = true
		add_file(path, FileAccess.get_file_as_bytes(path), false)


func _is_wanted(path: String) -> bool:
	var preset := get_export_preset()
	var lists_exclusions := preset.get_export_filter() == preset.EXCLUDE_SELECTED_RESOURCES
	if lists_exclusions and preset.has_export_file(path):
		return false
	return not _matches(path, preset.get_exclude_filter())


func _is_included(path: String) -> bool:
	return _matches(path, get_export_preset().get_include_filter())


func _matches(path: String, filter: String) -> bool:
	for entry in filter.split(",", false):
		var pattern := entry.strip_edges()
		if path.matchn(pattern) or path.trim_prefix("res://").matchn(pattern):
			return true
	return false


func _report(level: EditorExportPlatform.ExportMessageType, text: String) -> void:
	get_export_platform().add_message(level, "Fairway", text)
