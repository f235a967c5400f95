extends PanelContainer
## The strip along the top: the day, what is left of it, the director's badge and the cash.

signal menu_pressed

const _COUNT_SECONDS := 0.6
## For the margins, and for the cash to count up by a digit.
const _SPARE_PX := 60.0

var _cash := -1
var _count: Tween
var _jobs_left := 0
var _hours_left := 0


func _ready() -> void:
	%Menu.pressed.connect(menu_pressed.emit)
	get_viewport().size_changed.connect(_write_what_is_left)


## `status` is what FairwayDifficulty.get_status() gives.
func show_view(view: CompanyView, status: Dictionary) -> void:
	%Day.text = tr("Day {day}").format({"day": view.day})
	%Sky.texture = CompanyArt.weather(view.weather.id)
	%Season.texture = CompanyArt.icon(view.season.id)
	%Sky.tooltip_text = tr(view.weather.label)
	%Season.tooltip_text = tr(view.season.label)
	_jobs_left = view.jobs_left
	_hours_left = view.hours_left
	%Name.text = view.name
	%Badge.show_status(status, false)
	if view.cash != _cash:
		_count_to(view.cash)
	_write_what_is_left()


## Where long words or a large interface leave no room, the icons and figures stand alone.
func _write_what_is_left() -> void:
	%Jobs.text = tr("Jobs left: {left}").format({"left": _jobs_left})
	%Hours.text = tr("Spare hours: {left}").format({"left": _hours_left})
	if get_combined_minimum_size().x > get_viewport_rect().size.x - _SPARE_PX:
		%Jobs.text = str(_jobs_left)
		%Hours.text = str(_hours_left)


func _count_to(cash: int) -> void:
	if _count:
		_count.kill()
	if _cash < 0 or Settings.is_motion_reduced():
		_write_cash(cash)
	else:
		_count = create_tween()
		_count.tween_method(_write_cash, _cash, cash, _COUNT_SECONDS)
		CompanyMotion.pop(%Coin, 0.0, 1.5)
	_cash = cash


func _write_cash(amount: int) -> void:
	%Cash.text = CompanyWords.money(amount)
