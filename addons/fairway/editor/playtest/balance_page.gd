@tool
extends VBoxContainer
## Shows the strengths and ratings that the report advises, and writes them into the tuning file.

const FairwayGrid := preload("../panel/grid.gd")
const FairwayJobBar := preload("job_bar.gd")
const FairwayReading := preload("reading.gd")
const FairwayRecords := preload("../records.gd")
const FairwaySubject := preload("subject.gd")
const FairwayTuningEdit := preload("../panel/tuning_edit.gd")
const FairwayTuningFiles := preload("../tuning_files.gd")

var job: FairwayJobBar

var _chosen_path: String
var _plan: FairwayRecords.FairwayBalanceView
var _plan_path: String
## The file as it was when `_plan` was asked for.
var _planned_for: Array
## The plan last written, for as long as the file is as it left it.
var _written: FairwayRecords.FairwayBalanceView

@onready var _outcome: Label = %Outcome
@onready var _apply: Button = %Apply
@onready var _undo: Button = %Undo


## The file chosen here, or else the node's; "" if there is neither.
func tuning_path() -> String:
	var node := FairwaySubject.find()
	return node.tuning_path if node and _chosen_path.is_empty() else _chosen_path


## There is a new report.
func forget() -> void:
	_planned_for = []
	_follow_file()


## A text editor, an undo or another scene may change the file at any time.
func _follow_file() -> void:
	if job == null or not is_visible_in_tree() or job.is_busy():
		return
	var path := tuning_path()
	if path.is_empty() and FairwaySubject.find():
		path = FairwayTuningFiles.free_path()
	var file := [path, _hash_of(path)]
	if file == _planned_for:
		return
	_planned_for = file
	(%File as Button).text = path if path else "Choose the tuning file…"
	_apply.disabled = true
	_undo.disabled = true
	(%Change as Control).hide()
	_outcome.text = "" if path else "Or open a scene that has a FairwayDifficulty."
	if path:
		job.worker.plan_balance(path)
		job.follow(_show_plan.bind(path))


func _show_plan(fields: Dictionary, path: String) -> void:
	_plan = FairwayRecords.FairwayBalanceView.new().read(fields)
	var is_written := _written != null and path == _plan_path and _written.after == _plan.before
	_plan_path = path
	_apply.disabled = _plan.before == _plan.after
	_undo.disabled = not is_written
	var shown := _written if is_written and _apply.disabled else _plan
	_outcome.text = "These changes are written." if shown == _written else _plan.summary
	if not FileAccess.file_exists(path):
		_outcome.text += " The node has no tuning file, so this starts one."
	_outcome.tooltip_text = _outcome.text
	(%Changes as FairwayGrid).show_grid(shown.changes)
	(%Diff as FairwayReading).show_paragraphs(shown.diff)
	(%Change as Control).visible = not shown.diff.is_empty()


## Through the editor's history, so that Ctrl+Z works too.
func _write(before: PackedByteArray, after: PackedByteArray) -> void:
	var node := FairwaySubject.find()
	var is_nodes := node and _chosen_path.is_empty() and node.tuning_path in ["", _plan_path]
	var edit := FairwayTuningEdit.new(_plan_path, before, after)
	edit.applied.connect(_on_written)
	_on_written(edit.commit(node if is_nodes else null))


func _on_written(error: String) -> void:
	job.failed.emit(error)
	EditorInterface.get_resource_filesystem().update_file(_plan_path)
	_follow_file()


func _hash_of(path: String) -> String:
	# Python refuses a file this large, so there is no need to read it.
	var is_readable := FileAccess.file_exists(path) and FileAccess.get_size(path) < 2_000_000
	return FileAccess.get_md5(path) if is_readable else ""


func _on_apply_pressed() -> void:
	_written = _plan
	_write(_plan.before, _plan.after)


func _on_undo_pressed() -> void:
	_write(_written.after, _written.before)


func _on_file_pressed() -> void:
	(%FileDialog as FileDialog).popup_file_dialog()


func _on_file_selected(path: String) -> void:
	_chosen_path = path
	forget()
