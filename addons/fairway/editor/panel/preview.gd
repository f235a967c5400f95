@tool
extends HBoxContainer
## The tuning's plots, and how modelled players fare.

const FairwayChart := preload("../chart.gd")
const FairwayGrid := preload("grid.gd")
const FairwayRecords := preload("../records.gd")

var _plots: Array = []

@onready var _field: OptionButton = %Field
@onready var _curve_plot: FairwayChart = %CurvePlot
@onready var _forecast_plot: FairwayChart = %ForecastPlot
@onready var _forecast_title: Label = %ForecastTitle
@onready var _players: FairwayGrid = %Players
@onready var _players_title: Label = %PlayersTitle
@onready var _notes: Label = %Notes


func show_plots(plots: Array) -> void:
	var chosen: String = _field.text
	_plots = plots
	_field.get_parent().visible = not plots.is_empty()
	_field.clear()
	for plot: FairwayRecords.FairwayChart in plots:
		_field.add_item(plot.title)
		if plot.title == chosen:
			_field.select(_field.item_count - 1)
	_show_field(_field.selected)
	_players_title.text = "Modelled players: working…"


func show_forecast(fields: Dictionary) -> void:
	var figures: FairwayRecords.FairwayFigures = FairwayRecords.FairwayFigures.new().read(fields)
	_forecast_title.text = figures.chart.title
	_forecast_plot.show_chart(figures.chart)
	_players.show_grid(figures.players)
	var is_done: bool = figures.runs == figures.of
	var runs: String = str(figures.of) if is_done else "%d of %d" % [figures.runs, figures.of]
	_players_title.text = "Modelled players: %s runs each" % runs
	_notes.text = " ".join(figures.remarks)


func _show_field(index: int) -> void:
	if index < 0:
		_curve_plot.clear()
	else:
		_curve_plot.show_chart(_plots[index])
