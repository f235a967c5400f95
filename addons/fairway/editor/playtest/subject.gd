@tool
extends RefCounted
## The FairwayDifficulty that a panel works for.


## The selected one, or else the open scene's first; null if it has none.
static func find() -> FairwayDifficulty:
	var nodes := EditorInterface.get_selection().get_selected_nodes()
	var scene := EditorInterface.get_edited_scene_root()
	if scene:
		nodes.append(scene)
		nodes.append_array(scene.find_children("*", "FairwayDifficulty"))
	for node: Node in nodes:
		if node is FairwayDifficulty:
			return node
	return null


static func target() -> float:
	var node := find()
	if node:
		return node.target
	return ClassDB.class_get_property_default_value(&"FairwayDifficulty", &"target")
