class_name AutoMower
extends MowDriver
## A modelled player, who mows any garden through the same inputs as a person.

const RouteMap := preload("route_map.gd")
const LanePlan := preload("lane_plan.gd")

## spacing, error: between lanes and in aiming them, as shares of the deck.
## notices: the chance of seeing each piece of debris in time. hurries: the share of lanes run.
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

## Every input it has given, for [ReplayDriver].
var tape := PackedInt32Array()

var _style: Dictionary
var _random := RandomNumberGenerator.new()
var _map: RouteMap
var _plan: LanePlan
var _noticed: Array[bool] = []
## The points still to drive through, and the one that the present leg began at.
var _waypoints: Array[Vector2] = []
var _leg_start: Vector2
var _on_lane := false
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
	var avoided: Array[GardenShape] = []
	for piece in sim.hazards.pieces:
		_noticed.append(_random.randf() < _style.notices)
		if _noticed[-1] and piece.is_fixed():
			avoided.append(piece.shape)
	_map = RouteMap.new(sim, avoided)
	_plan = LanePlan.new(sim, _map, _style.spacing, _style.error, _random)
	_plan.start_for(seat)


func _decide(sim: MowSim, mower: MowerState) -> int:
	if not mower.running:
		return MowInput.BAR | MowInput.CORD
	if sim.can_finish() and sim.coverage() >= _style.until:
		return MowInput.BAR | MowInput.FINISH
	if mower.busy_ticks > 0:
		return MowInput.BAR
	if _wants_to_interact(sim, mower):
		return MowInput.BAR | (MowInput.INTERACT & ~mower.last_input)
	var here := Vector2(mower.position) / MowMath.FINE_PER_CM
	var facing := Vector2.from_angle(MowMath.radians(mower.heading))
	if not _waypoints:
		_choose_next(sim, mower, here, facing)
	if _wait > 0:
		_wait -= 1
		return MowInput.BAR
	return _drive(here, facing)


func _wants_to_interact(sim: MowSim, mower: MowerState) -> bool:
	var piece := sim.hazards.within_reach(mower, sim.spec)
	if piece >= 0 and _noticed[piece]:
		return true
	if _to_bin and mower.bag * 10 < sim.spec.bag_volume:
		_to_bin = false
		_waypoints.clear()
	return sim.can_empty_bag(mower) and (_to_bin or sim.bag_share(mower) > 0.7)


func _choose_next(sim: MowSim, mower: MowerState, here: Vector2, facing: Vector2) -> void:
	_wait = _style.dithers
	_on_lane = false
	_to_bin = sim.bag_share(mower) > 0.93 and sim.coverage() < _style.until - 0.03
	if _to_bin:
		var bin := sim.garden.bins[0]
		if sim.garden.bins[-1].distance(here) < bin.distance(here):
			bin = sim.garden.bins[-1]
		var inwards := Vector2(signf(sim.garden.size.x / 2.0 - bin.centre.x) * 90.0, 0)
		_waypoints = _map.route(here, _map.open_near(Vector2(bin.centre) + inwards))
	else:
		var lane := _plan.next_lane(here)
		_on_lane = not lane.is_empty()
		_waypoints = _map.route(here, lane[0] if _on_lane else _plan.next_patch(here, facing))
		if _on_lane:
			_waypoints.append(lane[1])
	_hurrying = _random.randf() < _style.hurries
	_begin_leg(here)


func _begin_leg(from: Vector2) -> void:
	_leg_start = from
	_nearest_yet = INF
	_stuck = 0


## Follows the present leg by chasing a point a little way along it.
func _drive(here: Vector2, facing: Vector2) -> int:
	var goal := _waypoints[0]
	var left := here.distance_to(goal)
	_stuck = 0 if left < _nearest_yet - 1.0 else _stuck + 1
	_nearest_yet = left if _stuck == 0 else _nearest_yet
	if left < _ARRIVED_CM or _stuck > _STUCK_TICKS:
		_waypoints.pop_front()
		_begin_leg(goal)
		return MowInput.pack(MowInput.FULL / 2, 0, MowInput.BAR)
	var on_line := Geometry2D.get_closest_point_to_segment(here, _leg_start, goal)
	var error := facing.angle_to(on_line.move_toward(goal, _LOOK_AHEAD_CM) - here)
	var push := clampf(1.35 - absf(error) * (1.3 if left > 40.0 else 2.2), 0.0, 1.0)
	var buttons := MowInput.BAR | (MowInput.FAST if _hurrying and left > 60.0 else 0)
	return MowInput.pack(roundi(push * MowInput.FULL), roundi(error * 26.0), buttons)
