@tool
extends VBoxContainer
## A running game's pacers, live. The trace stays when the game stops, until the next run.

const FairwayChart := preload("../chart.gd")
const FairwayLook := preload("../look.gd")
const FairwayRecords := preload("../records.gd")
const FairwayTrace := preload("pacing_trace.gd")
const MOST_PACERS: int = 50
const LABELS: Dictionary[String, String] = {
	"build_up": "Build-up", "peak": "Peak", "fade": "Fade", "rest": "Rest", "": "Stopped"
}
const COLORS: Dictionary[String, StringName] = {
	"build_up": &"warning_color",
	"peak": &"error_color",
	"fade": &"accent_color",
	"rest": &"success_color",
	"": &"font_placeholder_color",
}

var _traces: Dictionary[int, FairwayTrace] = {}
var _shown: FairwayTrace

@onready var _pacers: OptionButton = %Pacers
@onready var _status: Label = %Status
@onready var _chart: FairwayChart = %Chart
@onready var _phases: Tree = %Phases
@onready var _redraw: Timer = %Redraw


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	FairwayLook.set_columns(_phases, {"At": 52, "Phase": 80, "Lasted": 64, "Why": 80}, "Why")
	_chart.set_unit("share")
	_chart.format_x = _clock
	(%Body as Control).custom_minimum_size.y = FairwayLook.scaled(240)
	visibility_changed.connect(_refresh)


func clear() -> void:
	_traces.clear()
	_pacers.clear()
	_shown = null
	_refresh_soon()


func receive(sample: FairwayRecords.FairwayPaceRecord) -> void:
	if not _traces.has(sample.key):
		_follow(sample)
	_traces[sample.key].add(sample)
	_refresh_soon()


func _follow(first: FairwayRecords.FairwayPaceRecord) -> void:
	if _traces.size() == MOST_PACERS:
		_traces.erase(_traces.keys()[0])
		_pacers.remove_item(0)
	_shown = FairwayTrace.new()
	_traces[first.key] = _shown
	var number := _pacers.get_item_id(_pacers.item_count - 1) + 1 if _pacers.item_count else 1
	_pacers.add_item("%d. %s" % [number, first.node], number)
	_pacers.select(_pacers.item_count - 1)


func _refresh_soon() -> void:
	if _redraw.is_stopped() and is_inside_tree():
		_redraw.start()


func _refresh() -> void:
	if not is_visible_in_tree():
		return
	for part: Control in [_pacers, %Body]:
		part.visible = _shown != null
	if _shown == null:
		_status.text = "Run a game that has a FairwayPacer to watch its stress and intensity."
		return
	var now := _shown.samples[-1]
	var shares: Array = [now.stress, now.intensity].map(FairwayLook.percent)
	_status.text = LABELS[now.phase] + " · stress %s · intensity %s" % shares
	_plot()
	_list_phases()


func _plot() -> void:
	var stress := PackedVector2Array()
	var intensity := PackedVector2Array()
	for sample in _shown.samples:
		stress.append(Vector2(sample.seconds, sample.stress))
		intensity.append(Vector2(sample.seconds, sample.intensity))
	_chart.clear()
	_chart.add_series("Intensity", intensity, Color.TRANSPARENT, true)
	_chart.add_series("Stress", stress, FairwayLook.color(&"error_color"))
	for index: int in _shown.starts.size():
		var phase := _shown.starts[index].phase
		_chart.add_stretch(_shown.span(index), LABELS[phase], FairwayLook.color(COLORS[phase]))


func _list_phases() -> void:
	_phases.clear()
	var root: TreeItem = _phases.create_item()
	for index: int in _shown.starts.size():
		var span := _shown.span(index)
		var phase := _shown.starts[index].phase
		var lasted := "%.1f s" % (span.y - span.x) if phase else ""
		var item: TreeItem = root.create_child(0)
		FairwayLook.fill(item, [_clock(span.x), LABELS[phase], lasted, _shown.explain(index)])
		item.set_custom_color(1, FairwayLook.color(COLORS[phase]))


func _clock(seconds: float) -> String:
	return "%d:%02d" % [floori(seconds / 60), floori(seconds) % 60]


func _on_pacer_selected(index: int) -> void:
	_shown = _traces.values()[index]
	_refresh_soon()
