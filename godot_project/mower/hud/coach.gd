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
	&"hurry": "Over grass that is already cut, you can go faster.",  # translate
	&"tufts": "Tufts are ragged bits left by a full bag, or by cutting too fast. Mow them again.",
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
	&"hurry": ["mow_fast", "Go faster"],  # translate
	&"tufts": [],
	&"highlight": ["mow_highlight", "Show what is left"],  # translate
}
const _ORDER: Array[StringName] = [&"push", &"steer", &"stripes", &"hurry", &"tufts", &"highlight"]
const _CLEARING := {
	&"stone": "Pick up the stone",  # translate
	&"hose": "Coil the hose",  # translate
	&"sprinkler": "Push the sprinkler down",  # translate
}
const _WARNING := "Blades throw stones and cut hoses. Clear the way."  # translate
const _STONES_RINGED := "The rings mark stones. Pick them up, or the blade may throw one."
const _STONE_AHEAD := "Careful, a stone! Walk up to it and pick it up."  # translate
const _STONE_AHEAD_CM := 150
const _READING_TICKS := 9 * MowMath.TICKS_PER_SECOND
const _EXPLAINING_TICKS := 6 * MowMath.TICKS_PER_SECOND
## Each is [the warning, while it passes, if it was kept, if it was missed].
const _CUES := {  # translate
	&"bell":
	[
		"The bell tolls in {seconds}. Stop your engine!",
		"The bell is tolling. Keep the engine off.",
		"A perfect silence.",
		"The vicar heard that.",
	],
	&"plane":
	[
		"A plane lands in {seconds}. Get off the runway!",
		"The plane is landing. Keep off the runway.",
		"A safe landing.",
		"The plane had to go round.",
	],
}
## A job's tasks are explained until this much of the lawn is cut.
const _BRIEFED_AT := 0.02
const _TOO_SOON := "You could stop here, but the client hopes for a little more."  # translate
const _BAG_FULL := "A full bag leaves tufts. Empty it at the compost bin."  # translate
const _STRAINING := "Thick grass strains the engine, which leaves tufts. Cut a narrower strip."
const _STRUCK := {  # translate
	&"root": "Roots cannot be moved, and each knock harms the blade. Steer round them.",
	&"slab": "Slabs cannot be moved, and each knock harms the blade. Steer round them.",
}

## Strain is common, so it is explained once each time that the game is run.
static var has_explained_strain := false

var toggle_bar := false
var one_press := false
var highlighting := false
## The share of the lawn that the client wants cut, which can be more than it takes to finish.
var hoped_for := 0.0
## Whether this player may end the job. In co-op that may be the host's call.
var may_finish := true

var _teaching := false
var _tasks: Array[JobTask]
var _ticks_with: Dictionary[int, int] = {}
var _lesson := 0
var _lesson_ticks := 0
var _turned := 0
var _cleared_one := false
## Why something has just happened, and for how many more ticks to say so.
var _explanation := ""
var _explaining_ticks := 0


static func verdict_on_cue(sim: MowSim, kept: bool) -> String:
	return _CUES[_cue_of(sim).id][2 if kept else 3]


static func _cue_of(sim: MowSim) -> Cue:
	for twist in sim.twists:
		if twist is Cue:
			return twist
	return null


func begin(sim: MowSim) -> void:
	_teaching = sim.order.tutorial
	_tasks = JobTask.all_of(sim)
	hoped_for = sim.order.standards.coverage


## Follows the player's progress. Call it once a tick.
func watch(sim: MowSim, mower: MowerState) -> void:
	# Turning about before this lesson came up is no sign of having read it.
	if _lesson == _ORDER.find(&"steer"):
		_turned += absi(mower.turn)
	_cleared_one = _cleared_one or mower.busy_ticks > 0
	if _lesson < _ORDER.size() and _has_learnt(_ORDER[_lesson], sim, mower):
		_lesson += 1
		_lesson_ticks = 0
	_lesson_ticks += int(mower.running)
	_ticks_with[mower.tool] = _ticks_with.get(mower.tool, 0) + 1
	_explaining_ticks = maxi(_explaining_ticks - 1, 0)
	var has_learnt_to_steer := not _teaching or _lesson > _ORDER.find(&"steer")
	if mower.sag() > 0 and has_learnt_to_steer and not has_explained_strain:
		has_explained_strain = true
		_explain(_STRAINING)


## This player's blade has struck a piece of debris of this kind.
func notice_a_hit(kind: StringName) -> void:
	if kind in _STRUCK:
		_explain(_STRUCK[kind])


## A translated sentence, which may be empty, then pairs of an action and what it does.
func advice(sim: MowSim, mower: MowerState) -> Array:
	for source: Callable in [
		_on_cue, _at_hand, _on_tool, _on_starting, _on_trouble, _on_stones, _on_finishing
	]:
		var said: Array = source.call(sim, mower)
		if said:
			return said
	return _on_mowing(sim, mower)


func _on_cue(sim: MowSim, _mower: MowerState) -> Array:
	var cue := _cue_of(sim)
	if not cue or cue.phase() == Cue.Phase.WAITING or cue.is_spoilt():
		return []
	var seconds := ceili(-cue.ticks_in() / float(MowMath.TICKS_PER_SECOND))
	var words := tr(_CUES[cue.id][int(cue.phase() == Cue.Phase.PASSING)])
	var stopping := ["mow_bar", "Let go of the bar"] if cue.id == &"bell" else []  # translate
	return [words.format({"seconds": seconds})] + stopping


func _at_hand(sim: MowSim, mower: MowerState) -> Array:
	var piece := sim.hazards.within_reach(mower, sim.tool_of(mower))
	if piece >= 0:
		var why := tr(_WARNING) if _teaching and not _cleared_one else ""
		var lying := sim.hazards.pieces[piece]
		return [why, "mow_interact", lying.thing.words if lying.thing else _CLEARING[lying.kind]]
	if sim.can_empty_bag(mower):
		return ["", "mow_interact", "Empty the bag"]  # translate
	return []


## A tool's purpose is told for a while, the first time that it is taken.
func _on_tool(sim: MowSim, mower: MowerState) -> Array:
	if mower.has_push_mower():
		return []
	var is_new: bool = _ticks_with.get(mower.tool, 0) < _READING_TICKS
	var tool := sim.tool_of(mower)
	var said := [tr(tool.purpose) if is_new else ""]
	if not mower.running and tool.has_engine and (is_new or not sim.can_finish()):
		return said + _PROMPTS[_bar_lesson()]
	return said if is_new else []


func _on_starting(sim: MowSim, mower: MowerState) -> Array:
	if mower.running or not mower.has_push_mower() or (sim.can_finish() and may_finish):
		return []
	if not _teaching:
		return [_briefing(sim)] + _PROMPTS[_bar_lesson()] + _PROMPTS[&"cord"]
	var said := _teach(&"cord" if mower.last_input & MowInput.BAR else _bar_lesson())
	if sim.order.debris.stones > 0 and sim.coverage() == 0.0:
		said[0] = tr(_STONES_RINGED) + "\n" + said[0]
	return said


func _on_trouble(_sim: MowSim, _mower: MowerState) -> Array:
	return [tr(_explanation)] if _explaining_ticks > 0 else []


func _on_stones(sim: MowSim, mower: MowerState) -> Array:
	var ahead := mower.spot() + MowMath.along(mower.heading, _STONE_AHEAD_CM)
	if _teaching and not _cleared_one and sim.hazards.any_near(&"stone", ahead, _STONE_AHEAD_CM):
		return [tr(_STONE_AHEAD)]
	return []


func _on_finishing(sim: MowSim, _mower: MowerState) -> Array:
	if not sim.can_finish() or not may_finish:
		return []
	var how := "Finish" if one_press else "Hold to finish"  # translate
	var open := _tasks.filter(JobTask.is_open)
	var doubt := tr(open[0].how) if open else ""
	if sim.coverage() < hoped_for:
		doubt = tr(_TOO_SOON)
	return [doubt, "mow_interact", how] + _PROMPTS[&"highlight"]


func _on_mowing(sim: MowSim, mower: MowerState) -> Array:
	if sim.tool_of(mower) is not BladedTool:
		return []
	if sim.bag_share(mower) >= 1.0 and mower.has_push_mower():
		return [tr(_BAG_FULL)]
	if _teaching and _lesson < _ORDER.size():
		if _ORDER[_lesson] != &"highlight" or sim.coverage() > 0.6:
			return _teach(_ORDER[_lesson])
	if _briefing(sim):
		return [_briefing(sim)]
	return [""] + _PROMPTS[&"highlight"] if sim.coverage() > 0.8 else []


## What must be known before the grass is cut.
func _briefing(sim: MowSim) -> String:
	var lines := PackedStringArray()
	for task in _tasks:
		if task.comes_first and sim.coverage() < _BRIEFED_AT:
			lines.append(tr(task.how))
	return "\n".join(lines)


func _explain(why: String) -> void:
	_explanation = why
	_explaining_ticks = _EXPLAINING_TICKS


func _bar_lesson() -> StringName:
	return &"toggle" if toggle_bar else &"bar"


func _teach(lesson: StringName) -> Array:
	return [tr(_LESSONS[lesson])] + _PROMPTS[lesson]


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
		&"tufts":
			return _lesson_ticks > _READING_TICKS
	return highlighting
