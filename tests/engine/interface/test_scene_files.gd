extends EngineTest

const LAYOUT: Array[String] = [
	"anchor_left",
	"anchor_top",
	"anchor_right",
	"anchor_bottom",
	"offset_left",
	"offset_top",
	"offset_right",
	"offset_bottom",
	"grow_horizontal",
	"grow_vertical",
]


## Saving in the editor packs a scene afresh. An anchored control whose file leaves out
## `layout_mode = 1` loses its anchors that way.
func test_every_scene_keeps_its_layout_when_the_editor_saves_it() -> void:
	for path in _scenes_in("res://godot_project"):
		var edited := (load(path) as PackedScene).instantiate(PackedScene.GEN_EDIT_STATE_MAIN)
		var saved := PackedScene.new()
		saved.pack(edited)
		var before := (load(path) as PackedScene).instantiate()
		var after := saved.instantiate()
		for control: Control in before.find_children("*", "Control"):
			var inner := before.get_path_to(control)
			if control.get_parent() is not Container:
				var where := "%s: %s needs layout_mode = 1 and its anchors" % [path, inner]
				check_eq(_layout_of(after.get_node(inner)), _layout_of(control), where)
		for node: Node in [edited, before, after]:
			node.free()


func _layout_of(control: Control) -> Array:
	return LAYOUT.map(control.get)


func _scenes_in(folder: String) -> Array[String]:
	var paths: Array[String] = []
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".tscn"):
			paths.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		paths.append_array(_scenes_in(folder.path_join(inner)))
	return paths
