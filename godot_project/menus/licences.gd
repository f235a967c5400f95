class_name Licences
## The licence texts of everything in the build: the engine's, and those shipped as files.

const _OWN := "res://addons/fairway/LICENSE"
const _RUNTIMES := "res://addons/fairway/bin"


## Each component's name and its licence.
static func collect() -> Dictionary[String, String]:
	var texts: Dictionary[String, String] = {}
	if FileAccess.file_exists(_OWN):
		texts["Fairway"] = FileAccess.get_file_as_string(_OWN)
	texts["Godot Engine"] = Engine.get_license_text()
	for folder: String in _folders():
		for component in DirAccess.get_directories_at(folder):
			texts[component] = _read_all(folder.path_join(component))
	var licences := Engine.get_license_info()
	for component in Engine.get_copyright_info():
		if not texts.has(component.name):
			texts[component.name] = _engine_component(component.parts, licences)
	return texts


## The runtime lies beside an exported game, in a macOS bundle's Resources, or in the add-on.
static func _folders() -> Array:
	var beside := OS.get_executable_path().get_base_dir()
	var folders := [
		beside.path_join("fairway.python/licenses"),
		beside.path_join("../Resources/fairway.python/licenses"),
		beside.path_join("licenses"),
	]
	if DirAccess.dir_exists_absolute(_RUNTIMES):
		folders.clear()
		for platform in DirAccess.get_directories_at(_RUNTIMES):
			folders.append(_RUNTIMES.path_join(platform).path_join("fairway.python/licenses"))
	return folders.filter(func(path: String) -> bool: return DirAccess.dir_exists_absolute(path))


static func _read_all(folder: String) -> String:
	var text := ""
	for file in DirAccess.get_files_at(folder):
		text += FileAccess.get_file_as_string(folder.path_join(file)) + "\n"
	for inner in DirAccess.get_directories_at(folder):
		text += _read_all(folder.path_join(inner))
	return text


static func _engine_component(parts: Array, licences: Dictionary) -> String:
	var lines := PackedStringArray()
	var named := {}
	for part: Dictionary in parts:
		for holder: String in part.copyright:
			lines.append("© " + holder)
		# The field is an expression, such as "Expat and Zlib".
		for word: String in part.license.split(" "):
			if licences.has(word):
				named[word] = licences[word]
	for licence: String in named:
		lines.append("\n%s\n\n%s" % [licence, named[licence]])
	return "\n".join(lines)
