class_name PlayerControls
extends RefCounted
## Turns this player's keyboard or gamepad into a [MowInput], with their assists applied.

## Holding interact for this long finishes the job.
const FINISH_TICKS := 45

const _KEEP_BAR_TICKS := 120

var line_assist := false
## Whether one press takes the bar and the next lets it go.
var toggle_bar := false
## Whether one press stands for holding the cord, hurry, finish or highlight button.
var one_press := false
## Whether the player wants to see what is left.
var highlighting := false
## How many ticks interact has been held towards finishing.
var finish_ticks := 0

var _bar_latched := false
var _bar_was_down := false
var _kept_ticks := 0
var _latched: Dictionary[StringName, bool] = {}


## Reads the devices. Call it once a physics frame.
func read(sim: MowSim, mower: MowerState) -> int:
	var bar_down := _is_down(&"mow_bar")
	if bar_down and not _bar_was_down:
		_bar_latched = not _bar_latched
	_bar_was_down = bar_down
	if not toggle_bar:
		_kept_ticks = 0 if bar_down else maxi(_kept_ticks - 1, 0)
		_bar_latched = bar_down or _kept_ticks > 0
	var buttons := MowInput.BAR if _bar_latched else 0
	buttons |= MowInput.CORD if _is_on(&"mow_cord", _bar_latched and not mower.running) else 0
	buttons |= MowInput.FAST if _is_on(&"mow_fast") else 0
	buttons |= MowInput.INTERACT if _is_down(&"mow_interact") else 0
	buttons |= MowInput.TOOL if _is_down(&"mow_tool") else 0
	highlighting = _is_on(&"mow_highlight", not sim.finished)
	var may_finish := sim.can_finish() and mower.busy_ticks == 0
	var finishing := _is_on(&"mow_interact", may_finish) and may_finish
	finish_ticks = finish_ticks + 1 if finishing else 0
	buttons |= MowInput.FINISH if finish_ticks >= FINISH_TICKS else 0
	# A stick pushed into a corner should still give full pace.
	var push := roundi(Input.get_axis(&"mow_back", &"mow_forward") * MowInput.FULL * 1.3)
	var lean := Input.get_axis(&"mow_left", &"mow_right")
	var input := MowInput.pack(push, roundi(lean * sqrt(absf(lean)) * MowInput.FULL), buttons)
	return LineAssist.shape(input, mower, sim) if line_assist else input


## After a pause, a bar that was held stays held for a moment, so the engine does not die.
func keep_bar() -> void:
	_kept_ticks = _KEEP_BAR_TICKS if _bar_latched else 0


## Whether `action` is held or, with one press, switched on for as long as it `has_use`.
func _is_on(action: StringName, has_use := true) -> bool:
	if not one_press or not has_use:
		_latched.erase(action)
		return _is_down(action)
	if Input.is_action_just_pressed(action):
		_latched[action] = not _latched.get(action, false)
	return _latched.get(action, false)


## A tap that began and ended within one frame still counts.
func _is_down(action: StringName) -> bool:
	return Input.is_action_pressed(action) or Input.is_action_just_pressed(action)
