class_name Coach
extends RefCounted
## Chooses the prompt for the moment. On day 1 it also teaches, moving on as each thing is done.

const _LESSONS := {
	&"bar": "The engine runs while you hold the safety bar.",  # translate
	&"toggle": "The engine runs while the safety bar is held.",  # translate
	&"cord": "Keep hold of the bar. It may take a few pulls.",  # translate
	&"push": "It's alive! It rolls the way it faces.",  # translate
	&"steer": "Tap to nudge. Hold to swing into the next lane.",  # translate
	&"stripes": "Mow up and back, side by side, to lay stripes.",  # translate
	&"hurry": "Hurry on short grass. In long grass it leaves tufts.",  # translate
	&"highlight": "No need to hunt for the last blades.",  # translate
}
## For each lesson, pairs of an action and what it does.
const _PROMPTS := {
	&"bar": ["mow_bar", "Hold the bar"],  # translate
	&"toggle": ["mow_bar", "Take the bar"],  # translate
	&"cord": ["mow_cord", "Pull the cord"],  # translate
	&"push": ["mow_forward", "Push", "mow_back", "Pull back"],  # translate
	&"steer": ["mow_left", "", "mow_right", "Steer"],  # translate
	&"stripes": [],
	&"hurry": ["mow_fast", "Hurry"],  # translate
	&"highlight": ["mow_highlight", "Show what is left"],  # translate
}
const _ORDER: Array[StringName] = [&"push", &"steer", &"stripes", &"hurry", &"highlight"]
const _CLEARING := {
	&"stone": "Pick up the stone",  # translate
	&"hose": "Coil the hose",  # translate
	&"sprinkler": "Push the sprinkler down",  # translate
}
const _WARNING := "Blades throw stones and cut hoses. Clear the way."  # translate
const _TOO_SOON := "You could stop here, but the client hopes for a little more."  # translate
const _BAG_FULL := "A full bag leaves tufts. Empty it at the compost bin."  # translate

var teaching := false
var toggle_bar := false
var one_press := false
var highlighting := false
## The share of the lawn that the client wants cut, which can be more than it takes to finish.
var hoped_for := 0.0
## Whether this player may end the job. In co-op that may be the host's call.
var may_finish := true

var _lesson := 0
var _turned := 0
var _cleared_one := false


## Follows the player's progress. Call it once a tick.
func watch(sim: MowSim, mower: MowerState) -> void:
	# Turning about before this lesson came up is no sign of having read it.
	if _lesson == _ORDER.find(&"steer"):
		_turned += absi(mower.turn)
	_cleared_one = _cleared_one or mower.busy_ticks > 0
	if _lesson < _ORDER.size() and _has_learnt(_ORDER[_lesson], sim, mower):
		_lesson += 1


## A sentence, which may be empty, then pairs of an action and what it does.
func advice(sim: MowSim, mower: MowerState) -> Array:
	var at_hand := _at_hand(sim, mower)
	if at_hand:
		return at_hand
	if not mower.running:
		var lesson := &"toggle" if toggle_bar else &"bar"
		if teaching:
			return _teach(&"cord" if mower.last_input & MowInput.BAR else lesson)
		return [""] + _PROMPTS[lesson] + _PROMPTS[&"cord"]
	if sim.bag_share(mower) >= 1.0:
		return [_BAG_FULL]
	if teaching and _lesson < _ORDER.size():
		if _ORDER[_lesson] != &"highlight" or sim.coverage() > 0.6:
			return _teach(_ORDER[_lesson])
	return [""] + _PROMPTS[&"highlight"] if sim.coverage() > 0.8 else []


func _teach(lesson: StringName) -> Array:
	return [_LESSONS[lesson]] + _PROMPTS[lesson]


func _at_hand(sim: MowSim, mower: MowerState) -> Array:
	var piece := sim.hazards.within_reach(mower, sim.spec)
	if piece >= 0:
		var why := _WARNING if teaching and not _cleared_one else ""
		return [why, "mow_interact", _CLEARING[sim.hazards.pieces[piece].kind]]
	if sim.can_empty_bag(mower):
		return ["", "mow_interact", "Empty the bag"]  # translate
	if sim.can_finish() and may_finish:
		var how := "Finish" if one_press else "Hold to finish"  # translate
		var doubt := _TOO_SOON if sim.coverage() < hoped_for else ""
		return [doubt, "mow_interact", how] + _PROMPTS[&"highlight"]
	return []


func _has_learnt(lesson: StringName, sim: MowSim, mower: MowerState) -> bool:
	match lesson:
		&"push":
			return sim.coverage() > 0.01
		&"steer":
			return _turned > MowMath.TURN and sim.coverage() > 0.08
		&"stripes":
			return sim.coverage() > 0.2
		&"hurry":
			return mower.last_input & MowInput.FAST or sim.coverage() > 0.32
	return highlighting
