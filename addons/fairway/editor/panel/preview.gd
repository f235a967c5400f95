@tool
extends HBoxContainer
## The curve's plot, and how modelled players fare.

const Plot := preload("../plot.gd")
const Grid := preload("grid.gd")

var _plots: Array = []

@onready var _field: OptionButton = %Field
@onready var _curve_plot: Plot = %CurvePlot
@onready var _level_plot: Plot = %LevelPlot
@onready var _players: Grid = %Players
@onready var _players_title: Label = %PlayersTitle
@onready var _notes: Label = %Notes


func show_curve(plots: Array, quiet_band: Vector2) -> void:
	var chosen: String = _field.text
	_plots = plots
	_field.clear()
	for plot: Dictionary in plots:
		_field.add_item(plot.label)
		if plot.label == chosen:
			_field.select(_field.item_count - 1)
	_show_field(_field.selected)
	_level_plot.band = quiet_band
	_level_plot.y_includes = [0.0, 1.0]
	_players_title.text = "Modelled players: working…"


func show_forecast(figures: Dictionary) -> void:
	var rates: Dictionary = figures.win_rate_by_level
	var levels: int = rates.values()[0].size() if rates else 0
	_level_plot.show_lines(range(1, levels + 1), rates)
	var rows: Array = [[{"text": "Any game"}]]
	rows.append_array(figures.fighters.map(_row))
	if figures.hands:
		rows = [[{"text": "Clicker"}]] + figures.hands.map(_row) + rows
	_players.show_grid({"headings": ["Player", "Wins", "Steps", "Level"], "rows": rows})
	var is_done: bool = figures.runs == figures.of
	var runs: String = str(figures.of) if is_done else "%d of %d" % [figures.runs, figures.of]
	_players_title.text = "Modelled players: %s runs each" % runs
	_notes.text = " ".join(_remarks(figures))


func _show_field(index: int) -> void:
	if index < 0:
		_curve_plot.show_lines([], {})
	else:
		_curve_plot.show_lines(_plots[index].x, _plots[index].lines)


func _row(player: Dictionary) -> Array:
	return [
		{"text": player.name},
		{"text": "%d%%" % roundi(player.win_rate * 100)},
		{"text": "%.1f" % player.changes},
		{"text": "%.1f" % player.level if player.has("level") else ""},
	]


func _remarks(figures: Dictionary) -> PackedStringArray:
	var remarks := PackedStringArray()
	if figures.losses_to_ease:
		remarks.append("After a good run, straight losses to ease: %d." % figures.losses_to_ease)
	var sentences: Dictionary = {
		"spike": "Levels that spike: %s.", "unbeatable": "Levels that a hand cannot beat: %s."
	}
	for kind: String in sentences:
		var levels := PackedStringArray()
		for fault: Dictionary in figures.faults:
			if fault.kind == kind:
				levels.append(str(fault.level))
		if levels:
			remarks.append(sentences[kind] % ", ".join(levels))
	return remarks
