@tool
extends RefCounted
## One edit of a tuning file, in the editor's undo history. It outlives the panel there.

signal applied(error: String)

var _path: String
var _before: PackedByteArray
var _after: PackedByteArray


func _init(path: String, before: PackedByteArray, after: PackedByteArray) -> void:
	_path = path
	_before = before
	_after = after


## Gives an error, or "". An edit that could not be written stays out of the history.
## The `node`, if there is one, gets the file as its tuning.
func commit(node: FairwayDifficulty) -> String:
	var error: String = _rewrite(_before, _after)
	if error:
		return error
	var history: EditorUndoRedoManager = EditorInterface.get_editor_undo_redo()
	history.create_action("Edit %s" % _path.get_file(), UndoRedo.MERGE_DISABLE, node)
	history.add_do_method(self, &"_apply", _before, _after)
	history.add_undo_method(self, &"_apply", _after, _before)
	if node and node.tuning_path != _path:
		history.add_do_property(node, &"tuning_path", _path)
		history.add_undo_property(node, &"tuning_path", node.tuning_path)
		node.tuning_path = _path
	history.commit_action(false)
	return ""


func _apply(expected: PackedByteArray, content: PackedByteArray) -> void:
	applied.emit(_rewrite(expected, content))


func _rewrite(expected: PackedByteArray, content: PackedByteArray) -> String:
	var tab := _open_tab()
	if tab and tab.get_version() != tab.get_saved_version():
		return "%s has unsaved text in the script editor; save it there first" % _path
	var tuner := EditorFairwayTuner.new()
	var error: String = tuner.rewrite(_path, expected, content)
	tuner.free()
	if tab and not error:
		tab.text = content.get_string_from_utf8().replace("\r\n", "\n")
		tab.tag_saved_version()
	return error


## The script editor would go on showing the old text, and write it back at the next save.
## Only its list of files says which tab holds which: by path in the tooltip, and by place.
func _open_tab() -> CodeEdit:
	var scripts := EditorInterface.get_script_editor()
	for list: ItemList in scripts.find_children("*", "ItemList", true, false):
		for item in list.item_count:
			for tab in scripts.get_open_script_editors():
				var is_listed := is_same(list.get_item_metadata(item), tab.get_index())
				if is_listed and list.get_item_tooltip(item) == _path:
					return tab.get_base_editor() as CodeEdit
	return null
