@tool
extends VBoxContainer
## Reads a playtest's folder, and shows its report.

const FairwayBuildsPage := preload("builds_page.gd")
const FairwayChart := preload("../chart.gd")
const FairwayColumns := preload("columns.gd")
const FairwayGrid := preload("../panel/grid.gd")
const FairwayJobBar := preload("job_bar.gd")
const FairwayLook := preload("../look.gd")
const FairwayBalancePage := preload("balance_page.gd")
const FairwayReading := preload("reading.gd")
const FairwayRecords := preload("../records.gd")
const FairwaySubject := preload("subject.gd")
const OWN_RUNS: String = "user://playtests"
const COLUMN_SHARES: Dictionary[String, int] = {"Encounter": 6, "Won": 5, "Rating": 4, "Flags": 6}
const PAGE: String = "user://playtest-report.html"

## The files last asked for, and the last that could be read, or can be once columns are chosen.
var _asked_for: PackedStringArray
var _paths: PackedStringArray

@onready var _builds: FairwayBuildsPage = %Builds
@onready var _columns: FairwayColumns = %Columns
@onready var _job: FairwayJobBar = %Job
@onready var _balance: FairwayBalancePage = %Balance
@onready var _presets: OptionButton = %Presets
@onready var _problem: Label = %Problem
@onready var _summary: Label = %Summary


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	custom_minimum_size.y = FairwayLook.scaled(340)
	_problem.add_theme_color_override(&"font_color", FairwayLook.color(&"warning_color"))
	(%Choose as Button).icon = FairwayLook.icon(&"Folder")
	(%Again as Button).icon = FairwayLook.icon(&"Reload")
	(%Page as Button).icon = FairwayLook.icon(&"ExternalLink")
	(%Picture as TextureRect).texture = FairwayLook.icon(&"FolderBigThumb")
	(%Picture as TextureRect).modulate = FairwayLook.color(&"accent_color")
	_balance.job = _job
	_job.worker.columns_found.connect(_on_columns_found)


func _can_drop_data(_at: Vector2, data: Variant) -> bool:
	return data is Dictionary and data.get("type") in ["files", "files_and_dirs"]


## From the FileSystem dock.
func _drop_data(_at: Vector2, data: Variant) -> void:
	_read(data.files)


func _read(paths: PackedStringArray) -> void:
	_builds.forget()
	_report_on(paths, "", {})


func _report_on(paths: PackedStringArray, preset: String, columns: Dictionary) -> void:
	_say("")
	_job.worker.read_playtest(
		Array(paths),
		_balance.tuning_path(),
		preset,
		FairwaySubject.target(),
		columns,
		_builds.build,
		_builds.against,
		Array(_builds.against_paths)
	)
	_job.follow(_show_report.bind(paths, preset))
	_asked_for = paths


func _show_report(fields: Dictionary, paths: PackedStringArray, preset: String) -> void:
	var report: FairwayRecords.FairwayReportView = FairwayRecords.FairwayReportView.new().read(
		fields
	)
	var source := paths[0].trim_suffix("/").get_file()
	source += " and %d more" % (paths.size() - 1) if paths.size() > 1 else ""
	_summary.text = "%s: %s" % [source, report.summary]
	_summary.tooltip_text = "\n".join([report.summary] + Array(paths.slice(0, 20)))
	if preset.is_empty():
		_list_presets(report.presets)
	(%Advice as FairwayReading).show_paragraphs(report.reading)
	(%Curve as FairwayChart).show_chart(report.curve)
	(%Funnel as FairwayChart).show_chart(report.funnel)
	(%Table as FairwayGrid).show_grid(report.encounters)
	var headings: Array = report.encounters.headings
	for column: int in headings.size():
		(%Table as Tree).set_column_expand_ratio(column, COLUMN_SHARES.get(headings[column], 2))
	(%Spread as FairwayChart).show_chart(report.spread)
	(%ScoreTable as FairwayGrid).show_grid(report.scores)
	(%Pages as TabContainer).set_tab_hidden(%Scores.get_index(), report.scores.rows.is_empty())
	_builds.show_builds(report)
	(%Legend as Label).text = report.legend
	_balance.forget()
	for part: Control in [%Pages, %Again, %Page]:
		part.show()
	(%Empty as Control).hide()


func _list_presets(presets: Array) -> void:
	_presets.clear()
	_presets.add_item("All presets")
	for preset: String in presets:
		_presets.add_item(preset)
	_presets.visible = presets.size() > 1


func _say(problem: String) -> void:
	_problem.text = problem
	_problem.tooltip_text = problem
	_problem.visible = not problem.is_empty()


func _read_again() -> void:
	_report_on(_paths, _presets.text if _presets.selected > 0 else "", _columns.chosen())


func _on_columns_found(fields: Dictionary) -> void:
	var view: FairwayRecords.FairwayColumnsView = FairwayRecords.FairwayColumnsView.new().read(
		fields
	)
	var toggle: Button = %ShowColumns
	_paths = _asked_for
	_columns.show_columns(view)
	toggle.visible = not view.headings.is_empty()
	toggle.button_pressed = view.is_needed
	if view.is_needed:
		_list_presets([])


func _on_choose_pressed() -> void:
	(%Dialog as FileDialog).popup_file_dialog()


func _on_path_chosen(path: String) -> void:
	_read([path])


func _on_own_runs_pressed() -> void:
	if DirAccess.dir_exists_absolute(OWN_RUNS):
		_read([OWN_RUNS])
	else:
		_say("Nothing is recorded yet. Turn on the node's record_playtest, and play the game.")


func _on_page_pressed() -> void:
	var path := ProjectSettings.globalize_path(PAGE)
	var problem := _job.worker.write_page(path)
	if problem.is_empty() and OS.shell_open(path) != OK:
		problem = "No browser would open %s" % path
	_say(problem)


func _on_job_visibility_changed() -> void:
	(%Summary as Control).visible = not (%Job as Control).visible
