class_name MowSim
extends RefCounted
## One mowing job for up to four mowers: a fixed-tick step from state and input, in integers.
##
## The same job and the same inputs give the same bytes. It has no nodes, clock or dials.

## A tick has run; [member events] and [member GrassGrid.changed] describe it.
signal ticked
## The whole state was replaced by [method restore].
signal restored

enum Tally { TICKS, CLOCK, ENGINE_TICKS, STRAIN, PULLS, BAGS, WALKED, ENOUGH, FINISHED }

const SEATS := 4
const BIN_REACH_CM := 110
## Below this many thousandths of full revs, the blade does not cut.
const CUTTING_REVS := 500

const _SNAPSHOT_VERSION := 2
const _EMPTYING_TICKS := 60
const _CLEARING_TICKS := {&"stone": 22, &"sprinkler": 26, &"hose": 55}
const _IDLE_STRAIN := 100
const _FULL_BAG_RAGGEDNESS := 300
const _FEET_BEHIND_CM := 88
const _LEAF_VOLUME := MowerSpec.VOLUME_PER_LITRE / 4
const _TWISTS := "res://godot_project/mower/sim/twists/%s.gd"

var order := JobOrder.new()
## Why the job was refused, or "". A refused job leaves a plain lawn, which is never paid for.
var problem: String
var garden: Garden
## The push mower. See [method spec_of] for whatever is in hand.
var spec: MowerSpec
var toolbox: Toolbox
var grass: GrassGrid
var hazards: Hazards
var leaves: Leaves
var twists: Array[Twist] = []
## A mower for each seat; null where the seat is empty.
var mowers: Array[MowerState] = [null, null, null, null]
## What happened in the last tick.
var events: Array[MowEvent] = []
var tick: int:
	get:
		return _tally[Tally.TICKS]
var finished: bool:
	get:
		return _tally[Tally.FINISHED] != 0

var _finish_from: int
## In thousandths.
var _wet: int
var _tally := PackedInt64Array()
## How long each tool has been at work.
var _tool_ticks := PackedInt64Array()


## Builds the job's garden, with no mowers in it yet. A job that is not whole is an error.
func _init(job: Dictionary) -> void:
	problem = order.read(job)
	if problem:
		push_error("This job cannot be mown: %s." % problem)
		order = JobOrder.new()
	garden = Garden.new(order.garden, order.seed & 0x7fffffff, roundi(order.area_m2))
	toolbox = Toolbox.new(order)
	spec = toolbox.specs[Toolbox.Tool.MOWER]
	hazards = Hazards.new(garden, order.debris, order.find != "")
	grass = GrassGrid.new(garden, order, hazards.fixed_shapes())
	leaves = Leaves.new(garden, grass, order.leaves, order.weather == "windy")
	for id in garden.twists:
		twists.append(load(_TWISTS % id).new())
		twists[-1].set_up(id, garden, grass, toolbox)
	_wet = roundi(order.wet * 1000.0)
	_finish_from = roundi(order.finish_from * 1000.0)
	_tally.resize(Tally.size())
	_tool_ticks.resize(Toolbox.Tool.size())


## Puts a mower at the door, unless the seat (0 to 3) already has one.
func add_mower(seat: int) -> MowerState:
	if not mowers[seat]:
		var mower := MowerState.new()
		mower.seat = seat
		mower.position = garden.start(seat) * MowMath.FINE_PER_CM
		mower.heading = MowMath.QUARTER_TURN
		mower.pulls_left = order.pulls
		mowers[seat] = mower
	return mowers[seat]


func remove_mower(seat: int) -> void:
	mowers[seat] = null


## Runs one tick. [param inputs] holds a [MowInput] for each seat; missing ones are hands off.
func step(inputs: PackedInt32Array) -> void:
	if finished:
		return
	_begin_tick()
	var all_inputs := 0
	for mower in mowers:
		if mower:
			var input := inputs[mower.seat] & MowInput.MASK if mower.seat < inputs.size() else 0
			all_inputs |= input
			_step_mower(mower, input)
	_end_tick(all_inputs)


## Runs one tick in which each seat's mower takes as many steps as it has inputs. Over a network,
## a mower waits for late input and then catches up, so it goes exactly where its player steered.
func step_unevenly(inputs_by_seat: Array[PackedInt32Array]) -> void:
	if finished:
		return
	_begin_tick()
	var all_inputs := 0
	for mower in mowers:
		if mower:
			for input in inputs_by_seat[mower.seat]:
				all_inputs |= input & MowInput.MASK
				_step_mower(mower, input & MowInput.MASK)
	_end_tick(all_inputs)


func spec_of(mower: MowerState) -> MowerSpec:
	return toolbox.specs[mower.tool]


## Moves one mower and touches nothing else.
func step_motion(mower: MowerState, input: int) -> void:
	MowerMotion.step(mower, input, spec_of(mower), garden)


## Steps a copy of a mower as a tick would, short of cutting or hitting anything, and touches
## nothing else. A guest predicts its own mower with this.
func foresee(mower: MowerState, input: int) -> void:
	var pressed := input & ~mower.last_input
	mower.last_input = input
	MowerEngine.step(mower, input)
	if pressed & MowInput.TOOL:
		toolbox.take_next(mower, garden)
	elif pressed & MowInput.INTERACT and mower.busy_ticks == 0:
		mower.busy_ticks = _chore_ticks(mower)
	step_motion(mower, input)


## The tall cells that a mower would cut where it stands. A guest paints them ahead of the host.
func about_to_cut(mower: MowerState) -> PackedInt32Array:
	if mower.revs < CUTTING_REVS or not Toolbox.has_blade(mower.tool):
		return []
	return grass.standing_in(mower.position, spec_of(mower).radius())


func coverage() -> float:
	return float(grass.cut_cells) / grass.lawn_cells


func tufts() -> float:
	return float(grass.tuft_cells) / grass.lawn_cells


## The job's clock. It starts at the first input, so that looking round or reading is free.
func seconds() -> float:
	return float(_tally[Tally.CLOCK]) / MowMath.TICKS_PER_SECOND


func can_finish() -> bool:
	return _tally[Tally.ENOUGH] != 0


func bag_share(mower: MowerState) -> float:
	return float(mower.bag) / spec.bag_volume


## Whether the person could empty the bag from here, and there is enough in it to bother.
func can_empty_bag(mower: MowerState) -> bool:
	if mower.bag * 10 >= spec.bag_volume and mower.tool == Toolbox.Tool.MOWER:
		for bin in garden.bins:
			if bin.distance(mower.spot()) <= BIN_REACH_CM:
				return true
	return false


## The share of clumps that a mower is leaving as tufts, in thousandths.
func raggedness(mower: MowerState) -> int:
	var clean := spec_of(mower).pace * (1000 - mower.sag()) / 1000
	var ragged := maxi(absi(mower.speed) * 1000 / clean - 1030, 0) * 6 / 10
	var choked := mower.bag >= spec.bag_volume and mower.tool == Toolbox.Tool.MOWER
	return ragged + (_FULL_BAG_RAGGEDNESS if choked else 0)


## What happened so far, as a [MowResult]'s dictionary. A stone still in the air counts as landed.
func result(fair: bool = true) -> Dictionary:
	var engine_ticks := _tally[Tally.ENGINE_TICKS]
	var made := MowResult.new()
	made.seconds = seconds()
	made.engine_seconds = float(engine_ticks) / MowMath.TICKS_PER_SECOND
	made.load = _tally[Tally.STRAIN] / (1000.0 * maxi(engine_ticks, 1))
	made.hits = hazards.hit_list()
	made.cut_m2 = float(grass.cut_cells) / GrassGrid.CELLS_PER_M2
	made.distance_m = _tally[Tally.WALKED] / (100.0 * MowMath.FINE_PER_CM)
	made.pulls = _tally[Tally.PULLS]
	made.bags = _tally[Tally.BAGS]
	made.mishaps = hazards.mishaps_once_landed()
	made.found = hazards.was_found()
	made.fair = fair
	made.coverage = coverage()
	made.tufts = tufts()
	made.pattern = grass.share(GrassGrid.Count.MATCHED)
	made.stripes = maxf(grass.neatness() / 1000.0, made.pattern)
	made.edges = grass.strimmed()
	made.leaves = leaves.cleared()
	made.rolled = grass.share(GrassGrid.Count.ROLLED)
	for twist in twists:
		made.feat += twist.score()
	made.feat /= maxi(twists.size(), 1)
	for tool in range(1, Toolbox.Tool.size()):
		made.tool_seconds.set(Toolbox.IDS[tool], float(_tool_ticks[tool]) / MowMath.TICKS_PER_SECOND)
	return made.to_dictionary()


## The whole changing state, compressed. Only a simulation of the same job can restore it.
func snapshot() -> PackedByteArray:
	return StateBytes.pack(_state())


## Takes on a snapshot's state. Returns false, changing nothing, if it does not fit this job.
func restore(bytes: PackedByteArray) -> bool:
	var state := StateBytes.unpack(bytes, _state(), grass.cells.size() * 5 + (1 << 18))
	if state.is_empty() or not _accepts(state):
		return false
	_tally = state[1]
	for seat in SEATS:
		var ints: PackedInt32Array = state[2][seat]
		mowers[seat] = null if ints.is_empty() else MowerState.new().set_ints(ints)
	grass.restore(state[3])
	hazards.restore(state[4])
	leaves.restore(state[5])
	for index in twists.size():
		twists[index].state = state[6][index]
	_tool_ticks = state[7]
	events = []
	restored.emit()
	return true


## Equal for equal states. It reads the whole lawn, so it is not for every tick.
func state_hash() -> int:
	return StateBytes.digest(_state())


func _state() -> Array:
	var seats := []
	for mower in mowers:
		seats.append(mower.to_ints() if mower else PackedInt32Array())
	var identity := PackedInt32Array([_SNAPSHOT_VERSION, garden.variation, grass.lawn_cells])
	var asked := twists.map(func(twist: Twist) -> PackedInt32Array: return twist.state)
	return [identity, _tally, seats, grass.save(), hazards.save(), leaves.save(), asked, _tool_ticks]


func _accepts(state: Array) -> bool:
	for seat in SEATS:
		var ints: PackedInt32Array = state[2][seat]
		if ints and (ints.size() != MowerState.INTS or ints[0] != seat or not toolbox.has(ints[-1])):
			return false
	for index in twists.size():
		if state[6][index].size() != twists[index].state.size():
			return false
	if state[7].size() != _tool_ticks.size():
		return false
	if state[0] != _state()[0] or state[1].size() != _tally.size():
		return false
	return grass.accepts(state[3]) and hazards.accepts(state[4]) and leaves.accepts(state[5])


func _begin_tick() -> void:
	events = []
	grass.changed.clear()
	_tally[Tally.TICKS] += 1


func _end_tick(all_inputs: int) -> void:
	if all_inputs != 0 or _tally[Tally.CLOCK] > 0:
		_tally[Tally.CLOCK] += 1
	hazards.fly_stones(events)
	leaves.drift()
	for twist in twists:
		twist.step(mowers.filter(is_instance_valid), _tally[Tally.CLOCK], events)
	for zone in grass.settle(tick):
		var middle := garden.zone_rects[zone].get_center()
		events.append(MowEvent.new(MowEvent.Kind.ZONE_DONE, -1, middle, zone))
	_check_finish(all_inputs & MowInput.FINISH != 0)
	ticked.emit()


func _step_mower(mower: MowerState, input: int) -> void:
	var pressed := input & ~mower.last_input
	mower.last_input = input
	for kind in MowerEngine.step(mower, input):
		_tally[Tally.PULLS] += int(kind == MowEvent.Kind.PULL)
		_report(kind, mower)
	if pressed & MowInput.TOOL:
		if toolbox.take_next(mower, garden):
			_report(MowEvent.Kind.TOOL_TAKEN, mower, mower.tool)
	elif pressed & MowInput.INTERACT and mower.busy_ticks == 0:
		_interact(mower)
	var walked := mower.walked
	step_motion(mower, input)
	var volume := _work(mower)
	if volume > 0:
		_report(MowEvent.Kind.CUT, mower, volume)
	var strain := _IDLE_STRAIN + volume * (1000 + _wet / 5) / spec_of(mower).appetite
	mower.strain += ((strain if mower.running else 0) - mower.strain) / 12
	if mower.tool != Toolbox.Tool.MOWER:
		_tool_ticks[mower.tool] += int(mower.running or mower.speed != 0)
		return
	_tally[Tally.WALKED] += mower.walked - walked
	if mower.running:
		_tally[Tally.ENGINE_TICKS] += 1
		_tally[Tally.STRAIN] += mini(mower.strain, 1000)


## How long interacting would keep the person busy.
func _chore_ticks(mower: MowerState) -> int:
	var index := hazards.within_reach(mower, spec_of(mower))
	if index >= 0:
		return _CLEARING_TICKS[hazards.pieces[index].kind]
	return _EMPTYING_TICKS if can_empty_bag(mower) else 0


func _interact(mower: MowerState) -> void:
	mower.busy_ticks = _chore_ticks(mower)
	var index := hazards.within_reach(mower, spec_of(mower))
	if index >= 0:
		var piece := hazards.pieces[index]
		hazards.states[index] = Hazards.State.CLEARED
		var at := piece.nearest_to(mower.spot())
		events.append(MowEvent.new(MowEvent.Kind.PICKED_UP, mower.seat, at, index))
	elif can_empty_bag(mower):
		mower.bag = 0
		_tally[Tally.BAGS] += 1
		_report(MowEvent.Kind.BAG_EMPTIED, mower)


## Uses the tool in hand on what lies under it, and returns the volume of grass cut.
func _work(mower: MowerState) -> int:
	var radius := spec_of(mower).radius()
	if (mower.speed != 0 or mower.turn != 0) and mower.tool != Toolbox.Tool.RIDE_ON:
		var behind := MowMath.along(mower.heading, _FEET_BEHIND_CM * MowMath.FINE_PER_CM)
		grass.press(mower.position - behind, 11 * MowMath.FINE_PER_CM)
	if mower.tool == Toolbox.Tool.ROLLER:
		if mower.speed != 0:
			grass.roll(mower.position, radius, mower.heading, _lays_stripes(mower))
	elif mower.revs < CUTTING_REVS:
		if mower.speed != 0 and not mower.running and Toolbox.has_blade(mower.tool):
			grass.press(mower.position, radius)
	elif mower.tool == Toolbox.Tool.BLOWER:
		leaves.blow(mower)
	elif mower.tool == Toolbox.Tool.STRIMMER:
		return grass.strim(mower.position, radius)
	else:
		return _mow(mower, radius)
	return 0


func _mow(mower: MowerState, radius: int) -> int:
	hazards.strike(mower, spec_of(mower), events)
	var flowers := grass.counts[GrassGrid.Count.FLOWERS]
	var ragged := raggedness(mower)
	var volume := grass.cut(mower.position, radius, mower.heading, ragged, _lays_stripes(mower))
	if grass.counts[GrassGrid.Count.FLOWERS] < flowers:
		_report(MowEvent.Kind.FLOWERS_CUT, mower)
	var bagged := volume * (1000 + _wet / 2) / 1000
	bagged += leaves.shred(mower, radius / MowMath.FINE_PER_CM) * _LEAF_VOLUME
	if mower.tool == Toolbox.Tool.MOWER:
		if mower.bag < spec.bag_volume and mower.bag + bagged >= spec.bag_volume:
			_report(MowEvent.Kind.BAG_FULL, mower)
		mower.bag = mini(mower.bag + bagged, spec.bag_volume)
	return volume


## Whether grass that is already short is laid afresh. Crossing a pattern never spoils it.
func _lays_stripes(mower: MowerState) -> bool:
	if mower.speed <= spec_of(mower).pace / 2:
		return false
	if order.pattern:
		return grass.pattern.fits(mower.spot(), LawnPattern.way_of(mower.heading))
	return posmod(mower.heading + 900, MowMath.QUARTER_TURN) < 1800 and absi(mower.turn) < 100


func _check_finish(asked: bool) -> void:
	if not can_finish() and grass.cut_cells * 1000 >= grass.lawn_cells * _finish_from:
		_tally[Tally.ENOUGH] = 1
		events.append(MowEvent.new(MowEvent.Kind.ENOUGH_CUT))
	var perfect := grass.cut_cells == grass.lawn_cells and grass.tuft_cells * 100 < grass.lawn_cells
	# With more to do than mow, only the player can say that it is done.
	perfect = perfect and not (order.tools or order.pattern or twists)
	# A stone in the air lands first, so that finishing cannot save a window.
	if can_finish() and (asked or perfect) and hazards.stones.is_empty():
		_tally[Tally.FINISHED] = 1
		events.append(MowEvent.new(MowEvent.Kind.FINISHED))


func _report(kind: MowEvent.Kind, mower: MowerState, value: int = 0) -> void:
	events.append(MowEvent.new(kind, mower.seat, mower.spot(), value))
