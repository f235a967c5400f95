@tool
extends RefCounted
## One edit of a tuning file, in the editor's undo history. It outlives the panel there.

signal applied(error: String)

var _path: String
var _before: PackedByteArray
var _after: PackedByteArray


func _init(path: String, plan: Dictionary) -> void:
	_path = path
	_before = plan.before
	_after = plan.after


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
	var tuner := EditorFairwayTuner.new()
	var error: String = tuner.rewrite(_path, expected, content)
	tuner.free()
	return error
