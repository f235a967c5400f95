extends RefCounted
## A guest's own mower, where it will be once the host has played the input still on its way.

## The mower has been stepped ahead over this tall grass.
signal mown(cells: PackedInt32Array, heading: int)
## The host has played that step, so these cells should be shown as they really are.
signal settled(cells: PackedInt32Array)

## What is left of a misprediction after each frame. Hits and thick grass cause small ones.
const _FADE := 0.85
const _JUMP_CM := 200

## The inputs that the host has not been seen to play, oldest first.
var pending := PackedInt32Array()
## How many came before those.
var confirmed := 0
## The mower to draw, or null until the host has seated it.
var shown: MowerState

var _ahead: MowerState
var _error := Vector2.ZERO
## For each pending input, the grass that it is expected to cut.
var _cuts: Array[PackedInt32Array] = []


func push(sim: MowSim, input: int) -> void:
	pending.append(input)
	sim.foresee(_ahead, input)
	var cells := sim.about_to_cut(_ahead)
	_cuts.append(cells)
	mown.emit(cells, _ahead.heading)


## Starts again from the host's mower, now that it has taken [param count] more inputs.
func confirm(sim: MowSim, truth: MowerState, count: int) -> void:
	count = mini(count, pending.size())
	confirmed += count
	pending = pending.slice(count)
	for index in count:
		settled.emit(_cuts.pop_front())
	var before := _ahead
	_ahead = truth.copy() if truth else null
	if not _ahead:
		return
	for input in pending:
		sim.foresee(_ahead, input)
	if before:
		_error += Vector2(before.position - _ahead.position)
	if _error.length() > _JUMP_CM * MowMath.FINE_PER_CM:
		_error = Vector2.ZERO


func can_push() -> bool:
	return _ahead != null


## Call once a frame, last.
func show() -> void:
	_error *= _FADE
	shown = _ahead.copy() if _ahead else null
	if shown:
		shown.position += Vector2i(_error)


## Forgets all input, for a new snapshot.
func reset() -> void:
	pending.clear()
	confirmed = 0
	_cuts.clear()
	_ahead = null
