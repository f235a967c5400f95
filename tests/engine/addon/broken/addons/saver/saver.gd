@tool
extends EditorPlugin
## Edits and saves a scene while its Python is broken, then again once each `*.mended` is in place.


func _ready() -> void:
	await get_tree().process_frame
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	EditorInterface.open_scene_from_path("res://vault.tscn")
	await get_tree().process_frame
	var vault := EditorInterface.get_edited_scene_root()
	_save(vault, "broken")
	for file in DirAccess.get_files_at("res://python"):
		if file.get_extension() == "mended":
			var path := "res://python/" + file
			DirAccess.rename_absolute(path, path.get_basename())
	while not vault.get_node("Safe").has_method(&"total"):
		await get_tree().process_frame
	_save(vault, "mended")
	print("@@total ", vault.get_node("Safe").call(&"total"))
	get_tree().quit()


func _save(vault: Node, stage: String) -> void:
	vault.editor_description = stage
	EditorInterface.save_scene_as(vault.scene_file_path, false)
	ResourceSaver.save(load("res://crown.tres"))
	DirAccess.copy_absolute("res://vault.tscn", "res://vault.%s" % stage)
	DirAccess.copy_absolute("res://crown.tres", "res://crown.%s" % stage)
