extends EngineTest


## Saving in the editor packs a scene afresh. An anchored control whose file leaves out
## `layout_mode = 1` is then stored as "top left", and collapses in an exported game.
func test_every_scene_keeps_its_anchors_when_the_editor_saves_it() -> void:
	for path in _scenes_in("res://godot_project"):
		var scene := (load(path) as PackedScene).instantiate(PackedScene.GEN_EDIT_STATE_MAIN)
		var saved := PackedScene.new()
		saved.pack(scene)
		var state := saved.get_state()
		for index in state.get_node_count():
			var control := scene.get_node(state.get_node_path(index)) as Control
			if control and (control.anchor_right > 0.0 or control.anchor_bottom > 0.0):
				var advice := "%s: %s needs layout_mode = 1 and its anchors" % [path, control.name]
				check(not _is_stored_top_left(state, index), advice)
		scene.free()


func _is_stored_top_left(state: SceneState, node: int) -> bool:
	for property in state.get_node_property_count(node):
		if state.get_node_property_name(node, property) in [&"layout_mode", &"anchors_preset"]:
			if state.get_node_property_value(node, property) == 0:
				return true
	return false


func _scenes_in(folder: String) -> Array[String]:
	var paths: Array[String] = []
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".tscn"):
			paths.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		paths.append_array(_scenes_in(folder.path_join(inner)))
	return paths
