class_name LawnTool
extends ToolSpec
## Something that a person works the lawn with. As it stands, its engine runs while the bar is held.
##
## Each of the company's tools is a subclass in `tools`, named by its id. It sets its figures and
## words in [method _begin], and does its work in [method _work]. A crew shares one instance, so
## whatever changes belongs in the [MowerState] or on the lawn.

## An engine survives the bar being let go for this long.
const BAR_GRACE_TICKS := 45
const _FEET_BEHIND_CM := 88
const _FEET_CM := 11

var id: String
## Its name, and what it is for. These and the task's words are English.
var label: String
var purpose: String
## Tools are taken in this order, lowest first.
var rank := 100
var has_engine := true
var is_ridden := false
## Whether line assist steers it.
var keeps_to_lanes := true

## The company's id for the paid work that it does, if any. [method score] measures that work.
var extra: String
var task_label: String
var task_hint: String
## Whether mowing first spoils the task.
var task_comes_first := false

var _order: JobOrder
var _grass: GrassGrid
var _leaves: Leaves
var _hazards: Hazards


func set_up(order: JobOrder, grass: GrassGrid, leaves: Leaves, hazards: Hazards) -> void:
	_order = order
	_grass = grass
	_leaves = leaves
	_hazards = hazards
	_begin()


## Runs the engine for a tick, and returns what it did.
func step_engine(mower: MowerState, input: int) -> Array[MowEvent.Kind]:
	var news: Array[MowEvent.Kind] = []
	var slack := mini(mower.slack_ticks + 1, BAR_GRACE_TICKS)
	mower.slack_ticks = 0 if input & MowInput.BAR else slack
	if mower.running and mower.slack_ticks >= BAR_GRACE_TICKS:
		stop_engine(mower)
		news.append(MowEvent.Kind.STOPPED)
	_try_to_start(mower, input, news)
	mower.revs = MowMath.approach(mower.revs, 1000 - mower.sag() if mower.running else 0, 35)
	return news


func stop_engine(mower: MowerState) -> void:
	mower.running = false


## Uses it for a tick on what lies under it, and returns the volume of grass cut.
func use(mower: MowerState, events: Array[MowEvent]) -> int:
	if (mower.speed != 0 or mower.turn != 0) and not is_ridden:
		var behind := MowMath.along(mower.heading, _FEET_BEHIND_CM * MowMath.FINE_PER_CM)
		_grass.press(mower.position - behind, _FEET_CM * MowMath.FINE_PER_CM)
	return _work(mower, events)


## How much of its [member extra] is done, from 0 to 1.
func score() -> float:
	return 0.0


func _begin() -> void:
	pass


func _work(_mower: MowerState, _events: Array[MowEvent]) -> int:
	return 0


func _try_to_start(mower: MowerState, input: int, _news: Array[MowEvent.Kind]) -> void:
	if has_engine and input & MowInput.BAR and mower.busy_ticks == 0:
		mower.running = true


## Whether grass that is already short is laid afresh. Crossing a pattern never spoils it.
func _lays_stripes(mower: MowerState) -> bool:
	if mower.speed <= pace / 2:
		return false
	if _order.pattern:
		return _grass.pattern.fits(mower.spot(), LawnPattern.way_of(mower.heading))
	return posmod(mower.heading + 900, MowMath.QUARTER_TURN) < 1800 and absi(mower.turn) < 100
