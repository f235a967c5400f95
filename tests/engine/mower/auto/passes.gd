extends RefCounted
## Plans each kind of pass that the automated mower makes over a lawn.

const LanePlan := preload("lane_plan.gd")
const Tracks := preload("tracks.gd")
const Cell := GrassGrid.Cell  # gdlint: ignore=constant-name

const _BLOWER_LANE_CM := 150.0

## What it steers round, though it could drive over them.
var avoided: Array[GardenShape] = []

var _sim: MowSim
var _style: Dictionary
var _random: RandomNumberGenerator
var _seat: int


func _init(sim: MowSim, style: Dictionary, random: RandomNumberGenerator, seat: int) -> void:
	_sim = sim
	_style = style
	_random = random
	_seat = seat


## The names of the passes that this job calls for, in order. Each is a method.
func needed() -> Array[StringName]:
	var wanted := {
		&"blow": _has("blower") and _sim.order.leaves > 0,
		&"ride_round": _rides() and not _sim.order.pattern,
		&"ride": _rides(),
		&"mow": true,
		&"uncover": &"mosaic" in _sim.garden.twists,
		&"run_errands": &"balls" in _sim.garden.twists or &"lanterns" in _sim.garden.twists,
		&"lay": _has("roller") or _sim.order.pattern == "checks",
		&"strim": _has("strimmer") and _sim.order.edges,
	}
	var names: Array[StringName] = []
	names.assign(wanted.keys().filter(func(name: StringName) -> bool: return wanted[name]))
	return names


func blow() -> LanePlan:
	var plan := _plan("blower", Cell.TALL)
	var yard := Rect2(Vector2.ZERO, _sim.garden.size).grow(-_BLOWER_LANE_CM / 2.0)
	plan.follow(Tracks.parallel(yard, Vector2.RIGHT, _BLOWER_LANE_CM, 0.0, _random))
	return plan


## A lap of the edges first, which leaves room to turn at the end of each lane.
func ride_round() -> LanePlan:
	var plan := _plan("ride_on", Cell.TALL)
	plan.shortest_lane_cm = 250.0
	plan.follow(Tracks.outlines(_sim.garden.solids, plan.tool.body_cm + 2))
	return plan


func ride() -> LanePlan:
	var plan := _plan("ride_on", Cell.TALL)
	plan.shortest_lane_cm = 80.0
	return _stripe(plan)


func mow() -> LanePlan:
	var plan := _plan("mower", Cell.TALL)
	if not _rides() and not plan.map.is_a_maze():
		return _stripe(plan)
	var gap := maxi(_sim.push_mower.deck_cm / 2 - 2, _sim.push_mower.body_cm + 1)
	plan.follow(Tracks.outlines(_sim.garden.solids + avoided, gap))
	return plan


func uncover() -> LanePlan:
	var grass := _sim.grass
	var matted := func(cell: int) -> bool: return grass.finish[cell] & GrassGrid.MATTED != 0
	return _in_lanes(LanePlan.new(_sim, _sim.push_mower, avoided, matted), Vector2.DOWN)


func run_errands() -> LanePlan:
	return _plan("mower", Cell.TALL)


func lay() -> LanePlan:
	var plan := _plan("roller" if _has("roller") else "mower", Cell.CUT)
	return _in_lanes(plan, Vector2.DOWN) if _sim.order.pattern == "checks" else _stripe(plan)


func strim() -> LanePlan:
	var plan := _plan("strimmer", Cell.FRINGE)
	plan.follow(Tracks.outlines(_sim.garden.solids, 14))
	return plan


func _has(tool_id: String) -> bool:
	return tool_id in _sim.order.tools


func _rides() -> bool:
	return _has("ride_on") and _sim.garden.marked(&"lantern").is_empty()


func _plan(tool_id: String, kind: Cell) -> LanePlan:
	var tool := _sim.toolbox.find(tool_id)
	var grass := _sim.grass
	return LanePlan.new(
		_sim, tool, avoided, func(cell: int) -> bool: return grass.cells[cell] == kind
	)


func _stripe(plan: LanePlan) -> LanePlan:
	if _sim.order.pattern == "rings":
		var yard := Rect2(Vector2.ZERO, _sim.garden.size)
		plan.follow(Tracks.rings(yard, plan.map.spec.deck_cm * _style.spacing))
		return plan
	if _sim.order.pattern == "diagonals":
		return _in_lanes(plan, Vector2(_sim.grass.pattern.along(Vector2i.ZERO, 0)).normalized())
	if _sim.garden.twists == [&"green"]:
		plan.run_off_cm = _style.notices * 70.0
	plan.start_for(_seat)
	return _in_lanes(plan, Vector2.RIGHT)


func _in_lanes(plan: LanePlan, along: Vector2) -> LanePlan:
	var deck := plan.map.spec.deck_cm
	var yard := Rect2(Vector2.ZERO, _sim.garden.size).grow(-plan.map.spec.body_cm - 1.0)
	plan.follow(Tracks.parallel(yard, along, deck * _style.spacing, deck * _style.error, _random))
	return plan
