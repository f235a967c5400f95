class_name KeptLawn
extends RefCounted
## A job's lawn as a save keeps it, in plain JSON values.
##
## A snapshot fits only the garden that it was taken in. If an update has changed that garden, the
## same share of the new one is mown instead, and what happened on the old one is carried over.

const FORMAT := 1

## How the parts of two results make one.
const _ADDED := ["engine_seconds", "distance_m", "pulls", "bags", "hits", "mishaps"]
const _BEST_OF := ["stripes", "pattern", "feat"]

var _sim: MowSim
## Tells this garden, with its debris and tools, from any other.
var _garden: int
## The result in gardens that have since changed, or {}.
var _earlier := {}


## [param sim] must be as it was built.
func _init(sim: MowSim) -> void:
	_sim = sim
	var pieces := sim.hazards.pieces.map(
		func(piece: Debris) -> Array: return [piece.kind, piece.shape.centre]
	)
	var tools := sim.toolbox.tools.map(func(tool: LawnTool) -> String: return tool.id)
	_garden = StateBytes.digest([sim.state_hash(), sim.grass.zones, pieces, tools])


func save() -> Dictionary:
	var state := Marshalls.raw_to_base64(_sim.snapshot())
	return {
		"format": FORMAT,
		"garden": _garden,
		"state": state,
		"checksum": state.md5_text(),
		"earlier": _earlier,
	}


## Takes what [method save] and [method result] gave. Returns whether every blade is as it was.
func restore(lawn: Dictionary, so_far: Dictionary) -> bool:
	var is_exact := _fits(lawn) and _sim.restore(Marshalls.base64_to_raw(lawn.state))
	if is_exact:
		_earlier = lawn.earlier
	else:
		_earlier = so_far
		_clear_debris(so_far.found)
		_mow(so_far.coverage)
		_sim.restored.emit()
	_sim.take_a_break(so_far.seconds)
	return is_exact


## The simulation's result, with all that was carried over.
func result(fair: bool) -> Dictionary:
	var whole := _sim.result(fair)
	if _earlier.is_empty():
		return whole
	var engine_seconds: float = _earlier.engine_seconds + whole.engine_seconds
	var work: float = _earlier.load * _earlier.engine_seconds + whole.load * whole.engine_seconds
	whole.load = minf(work / engine_seconds, 1.0) if engine_seconds else 0.0
	whole.found = whole.found or _earlier.found
	for key: String in _ADDED:
		whole[key] = _earlier[key] + whole[key]
	for key: String in _BEST_OF:
		whole[key] = maxf(whole[key], _earlier[key])
	for tool: String in whole.tool_seconds:
		whole.tool_seconds[tool] += _earlier.tool_seconds.get(tool, 0.0)
	for extra: String in whole.scores:
		whole.scores[extra] = maxf(whole.scores[extra], _earlier.scores.get(extra, 0.0))
	return whole


func _fits(lawn: Dictionary) -> bool:
	if not is_same(lawn.get("format"), FORMAT) or not is_same(lawn.get("garden"), _garden):
		return false
	if lawn.get("state") is not String or lawn.get("earlier") is not Dictionary:
		return false
	if lawn.earlier and JobViews.JobResult.new().fill(lawn.earlier):
		return false
	return is_same(lawn.get("checksum"), lawn.state.md5_text())


## With nothing left to cut or throw, nothing can be broken a second time.
func _clear_debris(was_found: bool) -> void:
	for index in _sim.hazards.pieces.size():
		var piece := _sim.hazards.pieces[index]
		if piece.can_be_cleared() or (was_found and piece.kind == &"find"):
			_sim.hazards.states[index] = Hazards.State.CLEARED


## Mows from the house down, in stripes as wide as the deck.
func _mow(coverage: float) -> void:
	var grass := _sim.grass
	var half_cell := GrassGrid.CELL_FINE / 2
	var rows_a_lane := maxi(_sim.push_mower.deck_cm / Garden.CELL_CM, 1)
	var cell := grass.cells.find(GrassGrid.Cell.TALL)
	while cell >= 0 and _sim.coverage() < coverage:
		var at := Vector2i(cell % grass.width, cell / grass.width)
		var heading := at.y / rows_a_lane % 2 * MowMath.TURN / 2
		grass.cut(at * GrassGrid.CELL_FINE + Vector2i.ONE * half_cell, half_cell, heading, 0, false)
		cell = grass.cells.find(GrassGrid.Cell.TALL, cell + 1)
	grass.changed.clear()
