@tool
extends RefCounted
## Generated from the declarations in Python by `python3 run.py records`. Do not edit.


class FairwayParagraph:
	extends FairwayRecord
	@export_enum("heading", "title", "plain", "quiet", "added", "removed")
	var style: String = "heading"
	var text: String


class FairwayLine:
	extends FairwayRecord
	var label: String
	var x: Array[float]
	var y: Array[float]
	var low: Array[float]
	var high: Array[float]
	var is_stepped: bool

	func _may_be_missing() -> Array:
		return ["low", "high", "is_stepped"]


class FairwayNote:
	extends FairwayRecord
	var x: float
	var y: float
	var text: String


class FairwayChart:
	extends FairwayRecord
	@export_enum("number", "whole", "share") var unit: String = "number"
	var title: String
	var x_label: String
	var lines: Array[FairwayLine]
	var band: Array[float]
	var x_names: Array[String]
	var x_is_log2: bool
	var notes: Array[FairwayNote]

	func _may_be_missing() -> Array:
		return ["band", "x_names", "x_is_log2", "notes"]


class FairwayCell:
	extends FairwayRecord
	var text: String
	var key: Array
	var shipped: String
	var choices: Array[String]
	var is_color: bool
	var is_warning: bool
	var tooltip: String
	var suffix: String
	var is_unset: bool

	func _may_be_missing() -> Array:
		return [
			"text",
			"key",
			"shipped",
			"choices",
			"is_color",
			"is_warning",
			"tooltip",
			"suffix",
			"is_unset"
		]


class FairwayGrid:
	extends FairwayRecord
	var headings: Array[String]
	var rows: Array


class FairwayTunedView:
	extends FairwayRecord
	var settings: Dictionary
	var reading: Array[FairwayParagraph]
	var charts: Array[FairwayChart]
	var tables: Array[FairwayGrid]
	var table_titles: Array[String]
	var diff: Array[FairwayParagraph]
	var before: PackedByteArray
	var after: PackedByteArray
	var playtest: String


class FairwayGameRecord:
	extends FairwayRecord
	@export_enum("started", "returned", "checkpoint") var arrival: String = "started"
	var key: int
	var node: String
	var label: String
	var adaptive: bool
	var policy: String
	var judges_average: bool
	var target: float
	var band_low: float
	var band_high: float
	var max_ease: int
	var max_toughen: int


class FairwaySkillRecord:
	extends FairwayRecord
	var name: String
	var label: String
	var step: int
	var strength: float
	var state: String
	var average: float
	var estimate: float
	var uncertainty: float
	var step_worth: float


class FairwayResultRecord:
	extends FairwayRecord
	var key: int
	var id: int
	var name: String
	var label: String
	var won: bool
	var margin: float
	var score: float
	var par: float
	var counted: bool
	var win_chance: float
	var aim: float
	var judged_average: float
	var change: int
	var why: String
	var warning: String


class FairwayPaceRecord:
	extends FairwayRecord
	var key: int
	var node: String
	var seconds: float
	var phase: String
	var intensity: float
	var stress: float


class FairwayFigures:
	extends FairwayRecord
	var runs: int
	var of: int
	var players := FairwayGrid.new()
	var chart := FairwayChart.new()
	var remarks: Array[String]


class FairwayPackageRow:
	extends FairwayRecord
	var name: String
	var version: String
	var listed_as: String
	var goes_to: String


class FairwayPackagesView:
	extends FairwayRecord
	var rows: Array[FairwayPackageRow]
	var status: String
	var is_behind: bool


class FairwayCurveView:
	extends FairwayRecord
	var label: String
	var plots: Array[FairwayChart]
	var levels := FairwayGrid.new()
	var terms := FairwayGrid.new()


class FairwayPanelView:
	extends FairwayRecord
	var warnings: Array[String]
	var level: String
	var levels: Dictionary
	var curve := FairwayCurveView.new()
	var dials := FairwayGrid.new()
	var presets := FairwayGrid.new()
	var encounters := FairwayGrid.new()

	func _may_be_empty() -> Array:
		return ["curve"]


## A tuning file's bytes, on each side of one edit.
class FairwayEditPlan:
	extends FairwayRecord
	var before: PackedByteArray
	var after: PackedByteArray


class FairwayReportView:
	extends FairwayRecord
	var summary: String
	var presets: Array[String]
	var reading: Array[FairwayParagraph]
	var curve := FairwayChart.new()
	var funnel := FairwayChart.new()
	var encounters := FairwayGrid.new()
	var legend: String
	var spread := FairwayChart.new()
	var scores := FairwayGrid.new()
	var build_names: Array[String]
	var builds := FairwayGrid.new()
	var comparison: Array[FairwayParagraph]


class FairwayColumnChoice:
	extends FairwayRecord
	var role: String
	var label: String
	var heading: String
	var is_chosen: bool


class FairwayColumnsView:
	extends FairwayRecord
	var headings: Array[String]
	var choices: Array[FairwayColumnChoice]
	var is_needed: bool


class FairwayBalanceView:
	extends FairwayRecord
	var summary: String
	var changes := FairwayGrid.new()
	var diff: Array[FairwayParagraph]
	var before: PackedByteArray
	var after: PackedByteArray
