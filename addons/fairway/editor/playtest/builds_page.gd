@tool
extends VBoxContainer
## Lists a playtest's builds, and chooses which to report on and which to compare it with.

signal chosen

const FairwayGrid := preload("../panel/grid.gd")
const FairwayReading := preload("reading.gd")
const FairwayRecords := preload("../records.gd")

## A build's name or `all`; empty for the current tuning.
var build: String
## The older build: by its name, or else by its files.
var against: String
var against_paths: PackedStringArray

var _names: Array = []

@onready var _builds: OptionButton = %Build
@onready var _against: OptionButton = %Against


func forget() -> void:
	build = ""
	against = ""
	against_paths = []


func show_builds(report: FairwayRecords.FairwayReportView) -> void:
	_names = report.build_names
	_fill(_builds, ["The current tuning", "All builds"] + _names)
	_builds.select((["", "all"] + _names).find(build))
	var files := against_paths[0].get_file() if against_paths else "Other files…"
	_fill(_against, ["Nothing", files] + _names)
	_against.select(1 if against_paths else (["", null] + _names).find(against))
	(%BuildTable as FairwayGrid).show_grid(report.builds)
	(%Comparison as FairwayReading).show_paragraphs(report.comparison)


func _fill(list: OptionButton, items: Array) -> void:
	list.clear()
	for item: String in items:
		list.add_item(item)


func _on_build_selected(index: int) -> void:
	build = (["", "all"] + _names)[index]
	chosen.emit()


func _on_against_selected(index: int) -> void:
	if index == 1:
		(%OlderDialog as FileDialog).popup_file_dialog()
		return
	against = _names[index - 2] if index > 1 else ""
	against_paths = []
	chosen.emit()


func _on_older_chosen(path: String) -> void:
	against = ""
	against_paths = [path]
	chosen.emit()
