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
const CORD_TICKS := 32
## The engine survives the bar being let go for this long.
const BAR_GRACE_TICKS := 45
const BIN_REACH_CM := 110
## Below this many thousandths of full revs, the blade does not cut.
const CUTTING_REVS := 500

const _SNAPSHOT_VERSION := 1
const _EMPTYING_TICKS := 60
const _CLEARING_TICKS := {&"stone": 22, &"sprinkler": 26, &"hose": 55}
const _IDLE_STRAIN := 100
const _FULL_BAG_RAGGEDNESS := 300
const _FEET_BEHIND_CM := 88

var order := JobOrder.new()
## Why the job was refused, or "". A refused job leaves a plain lawn, which is never paid for.
var problem: String
var garden: Garden
var spec: MowerSpec
var grass: GrassGrid
var hazards: Hazards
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
var _tally := PackedInt64Array()


## Builds the job's garden, with no mowers in it yet. A job that is not whole is an error.
func _init(job: Dictionary) -> void:
	problem = order.read(JobOrder.plain(job))
	if problem:
		push_error("This job cannot be mown: %s." % problem)
		order = JobOrder.new()
	garden = Garden.new(order.garden, order.seed & 0x7fffffff, roundi(order.area_m2))
	spec = MowerSpec.new(order.mower)
	hazards = Hazards.new(garden, order.debris, order.find != "")
	grass = GrassGrid.new(garden, roundi(order.grass * 1000.0), hazards.fixed_shapes())
	_finish_from = roundi(order.finish_from * 1000.0)
	_tally.resize(Tally.size())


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


## Moves one mower and touches nothing else.
func step_motion(mower: MowerState, input: int) -> void:
	MowerMotion.step(mower, input, spec, garden)


## Steps a copy of a mower as a tick would, short of cutting or hitting anything, and touches
## nothing else. A guest predicts its own mower with this.
func foresee(mower: MowerState, input: int) -> void:
	if input & ~mower.last_input & MowInput.INTERACT and mower.busy_ticks == 0:
		mower.busy_ticks = _chore_ticks(mower)
	mower.last_input = input
	_work_engine(mower, input)
	step_motion(mower, input)


## The tall cells that a mower would cut where it stands. A guest paints them ahead of the host.
func about_to_cut(mower: MowerState) -> PackedInt32Array:
	if mower.revs < CUTTING_REVS:
		return []
	return grass.standing_in(mower.position, spec.deck_cm * MowMath.FINE_PER_CM / 2)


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
	if mower.bag * 10 >= spec.bag_volume:
		for bin in garden.bins:
			if bin.distance(mower.spot()) <= BIN_REACH_CM:
				return true
	return false


## The share of clumps that a mower is leaving as tufts, in thousandths.
func raggedness(mower: MowerState) -> int:
	var clean := spec.pace * (1000 - mower.sag()) / 1000
	var ragged := maxi(absi(mower.speed) * 1000 / clean - 1030, 0) * 6 / 10
	return ragged + (_FULL_BAG_RAGGEDNESS if mower.bag >= spec.bag_volume else 0)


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
	made.stripes = grass.neatness() / 1000.0
	return made.to_dictionary()


## The whole changing state, compressed. Only a simulation of the same job can restore it.
func snapshot() -> PackedByteArray:
	return StateBytes.pack(_state())


## Takes on a snapshot's state. Returns false, changing nothing, if it does not fit this job.
func restore(bytes: PackedByteArray) -> bool:
	var state := StateBytes.unpack(bytes, _state(), grass.cells.size() * 4 + (1 << 18))
	if state.is_empty() or not _accepts(state):
		return false
	_tally = state[1]
	for seat in SEATS:
		var ints: PackedInt32Array = state[2][seat]
		mowers[seat] = null if ints.is_empty() else MowerState.new().set_ints(ints)
	grass.restore(state[3])
	hazards.restore(state[4])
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
	return [identity, _tally, seats, grass.save(), hazards.save()]


func _accepts(state: Array) -> bool:
	for seat in SEATS:
		var ints: PackedInt32Array = state[2][seat]
		if not ints.is_empty() and (ints.size() != MowerState.INTS or ints[0] != seat):
			return false
	if state[0] != _state()[0] or state[1].size() != _tally.size():
		return false
	return grass.accepts(state[3]) and hazards.accepts(state[4])


func _begin_tick() -> void:
	events = []
	grass.changed.clear()
	_tally[Tally.TICKS] += 1


func _end_tick(all_inputs: int) -> void:
	if all_inputs != 0 or _tally[Tally.CLOCK] > 0:
		_tally[Tally.CLOCK] += 1
	hazards.fly_stones(events)
	for zone in grass.settle(tick):
		var middle := garden.zone_rects[zone].get_center()
		events.append(MowEvent.new(MowEvent.Kind.ZONE_DONE, -1, middle, zone))
	_check_finish(all_inputs & MowInput.FINISH != 0)
	ticked.emit()


func _step_mower(mower: MowerState, input: int) -> void:
	var pressed := input & ~mower.last_input
	mower.last_input = input
	for kind in _work_engine(mower, input):
		_tally[Tally.PULLS] += int(kind == MowEvent.Kind.PULL)
		_report(kind, mower)
	if pressed & MowInput.INTERACT and mower.busy_ticks == 0:
		_interact(mower)
	var walked := mower.walked
	step_motion(mower, input)
	_tally[Tally.WALKED] += mower.walked - walked
	var volume := _mow(mower)
	var strain := _IDLE_STRAIN + volume * 1000 / spec.appetite if mower.running else 0
	mower.strain += (strain - mower.strain) / 12
	if mower.running:
		_tally[Tally.ENGINE_TICKS] += 1
		_tally[Tally.STRAIN] += mini(mower.strain, 1000)


## Returns what the engine did.
func _work_engine(mower: MowerState, input: int) -> Array[MowEvent.Kind]:
	var news: Array[MowEvent.Kind] = []
	var holding := input & MowInput.BAR != 0
	mower.slack_ticks = 0 if holding else mini(mower.slack_ticks + 1, BAR_GRACE_TICKS)
	if mower.running and mower.slack_ticks >= BAR_GRACE_TICKS:
		mower.running = false
		mower.pulls_left = 1  # A warm engine starts at once.
		news.append(MowEvent.Kind.STOPPED)
	if mower.cord_ticks > 0:
		mower.cord_ticks -= 1
		if mower.cord_ticks == CORD_TICKS / 2 and holding:
			mower.pulls_left -= 1
			if mower.pulls_left <= 0:
				mower.running = true
				news.append(MowEvent.Kind.STARTED)
	elif input & MowInput.CORD and not mower.running:
		mower.cord_ticks = CORD_TICKS
		news.append(MowEvent.Kind.PULL)
	mower.revs = MowMath.approach(mower.revs, 1000 - mower.sag() if mower.running else 0, 35)
	return news


## How long interacting would keep the person busy.
func _chore_ticks(mower: MowerState) -> int:
	var index := hazards.within_reach(mower, spec)
	if index >= 0:
		return _CLEARING_TICKS[hazards.pieces[index].kind]
	return _EMPTYING_TICKS if can_empty_bag(mower) else 0


func _interact(mower: MowerState) -> void:
	mower.busy_ticks = _chore_ticks(mower)
	var index := hazards.within_reach(mower, spec)
	if index >= 0:
		var piece := hazards.pieces[index]
		hazards.states[index] = Hazards.State.CLEARED
		var at := piece.nearest_to(mower.spot())
		events.append(MowEvent.new(MowEvent.Kind.PICKED_UP, mower.seat, at, index))
	elif can_empty_bag(mower):
		mower.bag = 0
		_tally[Tally.BAGS] += 1
		_report(MowEvent.Kind.BAG_EMPTIED, mower)


## Cuts or flattens the grass under a mower, and returns the volume cut.
func _mow(mower: MowerState) -> int:
	var radius := spec.deck_cm * MowMath.FINE_PER_CM / 2
	if mower.speed != 0 or mower.turn != 0:
		var behind := MowMath.along(mower.heading, _FEET_BEHIND_CM * MowMath.FINE_PER_CM)
		grass.press(mower.position - behind, 11 * MowMath.FINE_PER_CM)
	if mower.revs < CUTTING_REVS:
		if mower.speed != 0 and not mower.running:
			grass.press(mower.position, radius)
		return 0
	hazards.strike(mower, spec, events)
	var off_axis := posmod(mower.heading + 900, MowMath.QUARTER_TURN) - 900
	var restripe := off_axis < 900 and absi(mower.turn) < 100 and mower.speed > spec.pace / 2
	var volume := grass.cut(mower.position, radius, mower.heading, raggedness(mower), restripe)
	if volume > 0:
		_report(MowEvent.Kind.CUT, mower, volume)
		if mower.bag < spec.bag_volume and mower.bag + volume >= spec.bag_volume:
			_report(MowEvent.Kind.BAG_FULL, mower)
		mower.bag = mini(mower.bag + volume, spec.bag_volume)
	return volume


func _check_finish(asked: bool) -> void:
	if not can_finish() and grass.cut_cells * 1000 >= grass.lawn_cells * _finish_from:
		_tally[Tally.ENOUGH] = 1
		events.append(MowEvent.new(MowEvent.Kind.ENOUGH_CUT))
	var perfect := grass.cut_cells == grass.lawn_cells and grass.tuft_cells * 100 < grass.lawn_cells
	# A stone in the air lands first, so that finishing cannot save a window.
	if can_finish() and (asked or perfect) and hazards.stones.is_empty():
		_tally[Tally.FINISHED] = 1
		events.append(MowEvent.new(MowEvent.Kind.FINISHED))


func _report(kind: MowEvent.Kind, mower: MowerState, value: int = 0) -> void:
	events.append(MowEvent.new(kind, mower.seat, mower.spot(), value))
