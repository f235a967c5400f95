@tool
extends VBoxContainer
## Shows the Python packages that the project lists, and runs `fairway sync` on it.

const FairwayJobBar := preload("../playtest/job_bar.gd")
const FairwayLook := preload("../look.gd")
const FairwayRecords := preload("../records.gd")
const COLUMNS: Dictionary[String, int] = {
	"Package": 180, "Version": 160, "Listed as": 220, "Goes to": 240
}

@onready var _job: FairwayJobBar = %Job
@onready var _wanted: LineEdit = %Wanted
@onready var _install: Button = %Install
@onready var _upgrade: Button = %Upgrade
@onready var _list: Tree = %List
@onready var _status: Label = %Status
@onready var _problem: Label = %Problem


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	custom_minimum_size.y = FairwayLook.scaled(260)
	FairwayLook.set_columns(_list, COLUMNS, "Listed as")
	_install.icon = FairwayLook.icon(&"AssetLib")
	_upgrade.icon = FairwayLook.icon(&"Reload")
	_problem.add_theme_color_override(&"font_color", FairwayLook.color(&"error_color"))
	visibility_changed.connect(_refresh)
	_refresh()


## pyproject.toml may have been edited in another program.
func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN and is_node_ready():
		_refresh()


func _refresh() -> void:
	if is_visible_in_tree() and _job.worker and not _job.is_busy():
		_show(_job.worker.list_packages())


func _sync(is_upgrade: bool) -> void:
	if _job.is_busy():
		return
	_problem.hide()
	_job.worker.sync_packages(_wanted.text.strip_edges(), is_upgrade)
	_job.follow(_on_synced)
	_enable_buttons()


func _on_wanted_text_submitted(_text: String) -> void:
	_sync(false)


func _on_synced(view: Dictionary) -> void:
	_wanted.clear()
	_show(view)


func _show(fields: Dictionary) -> void:
	var view: FairwayRecords.FairwayPackagesView
	view = FairwayRecords.FairwayPackagesView.new().read(fields)
	_list.clear()
	var root := _list.create_item()
	for row: FairwayRecords.FairwayPackageRow in view.rows:
		var item := root.create_child()
		var version := row.version if row.version else "not installed"
		var listed_as := row.listed_as if row.listed_as else "needed by another"
		FairwayLook.fill(item, [row.name, version, listed_as, row.goes_to])
		if not row.version:
			item.set_custom_color(1, FairwayLook.color(&"warning_color"))
		if not row.listed_as:
			item.set_custom_color(2, FairwayLook.color(&"font_placeholder_color"))
	_status.text = view.status
	var tone := &"warning_color" if view.is_behind else &"font_color"
	_status.add_theme_color_override(&"font_color", FairwayLook.color(tone))


func _enable_buttons() -> void:
	_install.disabled = _job.is_busy()
	_upgrade.disabled = _job.is_busy()
	_wanted.editable = not _job.is_busy()


func _say(problem: String) -> void:
	_problem.text = problem
	_problem.tooltip_text = problem
	_problem.show()
