class_name AutoMower
extends MowDriver
## A modelled player, who mows any garden through the same inputs as a person.

const Errands := preload("errands.gd")
const LanePlan := preload("lane_plan.gd")
const Passes := preload("passes.gd")

## spacing, error: between lanes and in aiming them, as shares of the deck.
## notices: the chance of seeing each piece of debris in time; it also sets its patience for
## whatever else a job asks. hurries: the share of lanes run.
## dithers: ticks spent lining up each lane or patch. until: the coverage it stops at.
const STYLES := {
	"careful":
	{"spacing": 0.85, "error": 0.02, "notices": 0.92, "hurries": 0.0, "dithers": 14, "until": 0.99},
	"typical":
	{"spacing": 0.88, "error": 0.06, "notices": 0.6, "hurries": 0.15, "dithers": 10, "until": 0.97},
	"careless":
	{"spacing": 0.95, "error": 0.1, "notices": 0.15, "hurries": 0.65, "dithers": 4, "until": 0.95},
}

const _LOOK_AHEAD_CM := 45.0
const _ARRIVED_CM := 13.0
const _STUCK_TICKS := 150
## It makes way for a bell or a plane this long beforehand.
const _HEED_TICKS := {&"bell": 70, &"plane": 170}

## Every input it has given, for [ReplayDriver].
var tape := PackedInt32Array()
## The passes that it leaves to the rest of its crew.
var skips: Array[StringName] = []

var _style: Dictionary
var _random := RandomNumberGenerator.new()
var _passes: Passes
var _errands: Errands
## The present pass, and those to come.
var _to_do: Array[StringName]
var _plan: LanePlan
var _noticed: Array[bool] = []
## The points still to drive through, and the one that the present leg began at.
var _waypoints: Array[Vector2] = []
var _leg_start: Vector2
var _heeds_cue := true
var _hurrying := false
var _to_bin := false
var _wait := 0
var _nearest_yet := INF
var _stuck := 0


## Mows a whole job with no scene, as fast as the machine can, and returns the simulation.
static func mow(job: Dictionary, style: String = "typical", most_seconds: int = 1800) -> MowSim:
	var sim := MowSim.new(job)
	var driver: MowDriver = new(style)
	driver.begin(sim)
	while not sim.finished and sim.seconds() < most_seconds:
		driver.advance(sim, 0)
	return sim


func _init(style: String = "typical", at_seat: int = 0) -> void:
	_style = STYLES[style]
	seat = at_seat
	holds_the_lawn = false


func begin(sim: MowSim) -> void:
	super(sim)
	_survey(sim)


func advance(sim: MowSim, _local_input: int) -> void:
	super(sim, input_for(sim))


## Its next input. Call this once a tick to drive one seat of a shared job.
func input_for(sim: MowSim) -> int:
	if not _plan:
		_survey(sim)
	tape.append(_decide(sim, sim.mowers[seat]))
	return tape[-1]


func _survey(sim: MowSim) -> void:
	_random.seed = hash([sim.garden.variation, seat])
	_passes = Passes.new(sim, _style, _random, seat)
	for piece in sim.hazards.pieces:
		_noticed.append(_random.randf() < _style.notices)
		if _noticed[-1] and piece.is_fixed():
			_passes.avoided.append(piece.shape)
	for drift in sim.garden.marked(&"drift"):
		_passes.avoided.append(drift.grown(roundi(_style.notices * 26.0) - 28))
	_to_do.assign(_passes.needed().filter(func(name: StringName) -> bool: return name not in skips))
	_begin_pass(sim)


func _begin_pass(sim: MowSim) -> void:
	_waypoints.clear()
	_to_bin = false
	if _to_do:
		_plan = _passes.call(_to_do[0])
		_errands = Errands.new(sim, roundi(_style.notices * 40.0))


func _end_pass(sim: MowSim) -> void:
	_to_do.pop_front()
	_begin_pass(sim)


func _decide(sim: MowSim, mower: MowerState) -> int:
	if _to_do and _to_do[0] == &"mow" and sim.can_finish() and sim.coverage() >= _style.until:
		_end_pass(sim)
	if not _to_do:
		return MowInput.BAR | MowInput.FINISH
	var here := Vector2(mower.position) / MowMath.FINE_PER_CM
	var facing := Vector2.from_angle(MowMath.radians(mower.heading))
	var cue := _cue_to_heed(sim)
	if cue:
		return _make_way(cue, sim, here, facing)
	var chore := _chore(sim, mower)
	if chore:
		return chore
	if not _waypoints:
		_choose_next(sim, mower, here, facing)
	if _wait > 0 or not _waypoints:
		_wait -= 1
		return MowInput.BAR
	return _drive(here, facing, sim.tool_of(mower).is_ridden)


## The input for whatever must be done standing still, or 0.
func _chore(sim: MowSim, mower: MowerState) -> int:
	if mower.busy_ticks > 0:
		return MowInput.BAR
	if sim.tool_of(mower) != _plan.tool:
		return MowInput.BAR | (MowInput.TOOL & ~mower.last_input)
	if not mower.running and mower.has_push_mower():
		return MowInput.BAR | MowInput.CORD
	if _wants_to_interact(sim, mower):
		return MowInput.BAR | (MowInput.INTERACT & ~mower.last_input)
	return 0


func _cue_to_heed(sim: MowSim) -> Cue:
	for twist in sim.twists:
		if twist is Cue and twist.phase() != Cue.Phase.WAITING:
			if twist.ticks_in() == -twist.warning_ticks:
				_heeds_cue = _random.randf() < _style.notices + 0.2
			if _heeds_cue and twist.ticks_in() > -_HEED_TICKS[twist.id]:
				return twist
	return null


func _make_way(cue: Cue, sim: MowSim, here: Vector2, facing: Vector2) -> int:
	_nearest_yet = INF
	if cue.id == &"bell":
		return 0
	var runway := sim.garden.marked(&"runway")[0]
	if runway.distance(here) > 15:
		return MowInput.BAR
	var error := facing.angle_to(Vector2.UP if here.y < runway.centre.y else Vector2.DOWN)
	return MowInput.pack(MowInput.FULL, roundi(error * 26.0), MowInput.BAR | MowInput.FAST)


func _wants_to_interact(sim: MowSim, mower: MowerState) -> bool:
	var piece := sim.hazards.within_reach(mower, sim.tool_of(mower))
	if piece >= 0 and _noticed[piece]:
		return true
	if _to_bin and mower.bag * 10 < sim.push_mower.bag_volume:
		_to_bin = false
		_waypoints.clear()
	return sim.can_empty_bag(mower) and (_to_bin or sim.bag_share(mower) > 0.7)


func _choose_next(sim: MowSim, mower: MowerState, here: Vector2, facing: Vector2) -> void:
	var map := _plan.map
	_wait = _style.dithers
	_to_bin = sim.bag_share(mower) > 0.93 and sim.coverage() < _style.until - 0.03
	_to_bin = mower.has_push_mower() and (_to_bin or _is_choked(sim, mower))
	var lane: Array[Vector2] = []
	if not _to_bin:
		lane = _plan.next_lane(here)
	if _to_bin:
		_waypoints = map.route(here, map.beside_a_bin(here))
	elif lane:
		_waypoints = map.route(here, lane[0]) + lane.slice(1)
	elif _to_do[0] == &"mow":
		_waypoints = map.route(here, _plan.next_patch(here, facing))
	elif _to_do[0] == &"blow":
		_waypoints = _errands.to_leaves(map, here, _style.until - 0.08)
	elif _to_do[0] == &"run_errands":
		_waypoints = _errands.to_twists(map, here)
	if not _waypoints:
		_end_pass(sim)
	_hurrying = _random.randf() < _style.hurries
	_begin_leg(here)


## A full bag lifts no matted grass.
func _is_choked(sim: MowSim, mower: MowerState) -> bool:
	return _to_do[0] == &"uncover" and sim.bag_share(mower) >= 1.0


func _begin_leg(from: Vector2) -> void:
	_leg_start = from
	_nearest_yet = INF
	_stuck = 0


## Follows the present leg by chasing a point a little way along it.
func _drive(here: Vector2, facing: Vector2, riding: bool) -> int:
	var goal := _waypoints[0]
	var left := here.distance_to(goal)
	_stuck = 0 if left < _nearest_yet - 1.0 else _stuck + 1
	_nearest_yet = left if _stuck == 0 else _nearest_yet
	if left < _ARRIVED_CM * (2.0 if riding else 1.0) or _stuck > _STUCK_TICKS:
		_waypoints.pop_front()
		_begin_leg(goal)
		return MowInput.pack(MowInput.FULL / 2, 0, MowInput.BAR)
	var on_line := Geometry2D.get_closest_point_to_segment(here, _leg_start, goal)
	var error := facing.angle_to(on_line.move_toward(goal, _LOOK_AHEAD_CM) - here)
	var caution := 1.3 if left > 40.0 and not riding else 2.2
	var push := clampf(1.35 - absf(error) * caution, 0.0, 1.0)
	var buttons := MowInput.BAR | (MowInput.FAST if _hurrying and left > 60.0 else 0)
	return MowInput.pack(roundi(push * MowInput.FULL), roundi(error * 26.0), buttons)
