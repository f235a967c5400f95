class_name MowSim
extends RefCounted
## One mowing job for up to four mowers: a fixed-tick step from state and input, in integers.
##
## The same job and the same inputs give the same bytes. It has no nodes, clock or dials.

## A tick has run; [member events] and [member GrassGrid.changed] describe it.
signal ticked
## The whole state was replaced by [method restore].
signal restored

enum Counter {TICKS, CLOCK, ENGINE_TICKS, STRAIN, PULLS, BAGS, WALKED, ENOUGH, FINISHED, ON_A_BREAK}

const SEATS := 4
const BIN_REACH_CM := 110

const _SNAPSHOT_VERSION := 4
const _EMPTYING_TICKS := 60
const _CLEARING_TICKS := {&"stone": 22, &"sprinkler": 26, &"hose": 55, &"loose": 22}
const _IDLE_STRAIN := 100
const _TWISTS := "res://godot_project/mower/sim/twists/%s.gd"

var order := JobOrder.new()
## Why the job was refused, or "". A refused job leaves a plain lawn, which is never paid for.
var problem: String
var garden: Garden
var push_mower: PushMower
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
		return _counters[Counter.TICKS]
var finished: bool:
	get:
		return _counters[Counter.FINISHED] != 0

var _finish_from: int
## In thousandths.
var _wet: int
var _counters := PackedInt64Array()
## How long each of the toolbox's tools has been at work.
var _tool_ticks := PackedInt64Array()


## Builds the job's garden, with no mowers in it yet. A job that is not whole is an error.
func _init(job: Dictionary) -> void:
	problem = order.fill(job)
	if problem:
		push_error("This job cannot be mown: %s." % problem)
		order = JobOrder.new()
	garden = Garden.new(order.garden, order.seed, order.area_m2)
	StoryThings.set_out(garden, order.things)
	hazards = Hazards.new(garden, order)
	grass = GrassGrid.new(garden, order, hazards.fixed_shapes())
	leaves = Leaves.new(garden, grass, order.leaves, order.weather == "windy")
	toolbox = Toolbox.new(order, grass, leaves, hazards)
	push_mower = toolbox.push_mower
	for id in garden.twists:
		twists.append(load(_TWISTS % id).new())
		twists[-1].set_up(id, garden, grass, toolbox)
	_wet = roundi(order.wet * 1000.0)
	_finish_from = roundi(order.finish_from * 1000.0)
	_counters.resize(Counter.size())
	_tool_ticks.resize(toolbox.tools.size())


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


func tool_of(mower: MowerState) -> LawnTool:
	return toolbox.tools[mower.tool]


## Moves one mower and touches nothing else.
func step_motion(mower: MowerState, input: int) -> void:
	MowerMotion.step(mower, input, tool_of(mower), garden)


## Steps a copy of a mower as a tick would, short of cutting or hitting anything, and touches
## nothing else. A guest predicts its own mower with this.
func foresee(mower: MowerState, input: int) -> void:
	var pressed := input & ~mower.last_input
	mower.last_input = input
	tool_of(mower).step_engine(mower, input)
	if pressed & MowInput.TOOL:
		toolbox.take_next(mower, garden)
	elif pressed & MowInput.INTERACT and mower.busy_ticks == 0:
		mower.busy_ticks = _chore_ticks(mower)
	step_motion(mower, input)


## The tall cells that a mower would cut where it stands. A guest paints them ahead of the host.
func about_to_cut(mower: MowerState) -> PackedInt32Array:
	if not mower.is_revved() or tool_of(mower) is not BladedTool:
		return []
	return grass.standing_in(mower.position, tool_of(mower).radius())


func coverage() -> float:
	return float(grass.cut_cells) / grass.lawn_cells


func tufts() -> float:
	return float(grass.tuft_cells) / grass.lawn_cells


## The job's clock. It starts at the first input, so that looking round or reading is free.
func seconds() -> float:
	return float(_counters[Counter.CLOCK]) / MowMath.TICKS_PER_SECOND


## Whether anybody has begun, or begun again after a break.
func is_under_way() -> bool:
	return _counters[Counter.CLOCK] > 0 and _counters[Counter.ON_A_BREAK] == 0


## Makes ready for a new sitting. Seat 0's mower stands where it was with its engine off, the
## others have gone home, and the clock waits at [param at_seconds] for somebody to move.
func take_a_break(at_seconds: float) -> void:
	_counters[Counter.TICKS] = 0
	_counters[Counter.CLOCK] = roundi(at_seconds * MowMath.TICKS_PER_SECOND)
	_counters[Counter.ON_A_BREAK] = 1
	for seat in range(1, SEATS):
		remove_mower(seat)
	if mowers[0]:
		tool_of(mowers[0]).stop_engine(mowers[0])
		mowers[0].come_to_rest()


func can_finish() -> bool:
	return _counters[Counter.ENOUGH] != 0


func bag_share(mower: MowerState) -> float:
	return float(mower.bag) / push_mower.bag_volume


## Whether the person could empty the bag from here, and there is enough in it to bother.
func can_empty_bag(mower: MowerState) -> bool:
	if mower.bag * 10 >= push_mower.bag_volume and mower.has_push_mower():
		for bin in garden.bins:
			if bin.distance(mower.spot()) <= BIN_REACH_CM:
				return true
	return false


## What happened so far, as a [JobViews.JobResult]'s keys. A stone in the air counts as landed.
func result(fair: bool = true) -> Dictionary:
	var engine_ticks := _counters[Counter.ENGINE_TICKS]
	var made := JobViews.JobResult.new()
	made.seconds = seconds()
	made.engine_seconds = float(engine_ticks) / MowMath.TICKS_PER_SECOND
	made.load = _counters[Counter.STRAIN] / (1000.0 * maxi(engine_ticks, 1))
	made.hits = hazards.hit_list()
	made.cut_m2 = float(grass.cut_cells) / GrassGrid.CELLS_PER_M2
	made.distance_m = _counters[Counter.WALKED] / (100.0 * MowMath.FINE_PER_CM)
	made.pulls = _counters[Counter.PULLS]
	made.bags = _counters[Counter.BAGS]
	hazards.report_damage(made)
	made.marks = LawnMarks.of(grass)
	made.found = hazards.was_found()
	made.fair = fair
	made.coverage = coverage()
	made.tufts = tufts()
	made.pattern = grass.share(GrassGrid.Count.MATCHED)
	made.stripes = maxf(grass.neatness() / 1000.0, made.pattern)
	for twist in twists:
		made.feat += twist.score()
	made.feat /= maxi(twists.size(), 1)
	for index in range(1, toolbox.tools.size()):
		var tool := toolbox.tools[index]
		made.tool_seconds[tool.id] = float(_tool_ticks[index]) / MowMath.TICKS_PER_SECOND
		if tool.extra:
			made.scores[tool.extra] = tool.score()
	return made.to_dictionary()


## The whole changing state, compressed. Only a simulation of the same job can restore it.
func snapshot() -> PackedByteArray:
	return StateBytes.pack(_state())


## Takes on a snapshot's state. Returns false, changing nothing, if it does not fit this job.
func restore(bytes: PackedByteArray) -> bool:
	var state := StateBytes.unpack(bytes, _state(), grass.cells.size() * 5 + (1 << 18))
	if state.is_empty() or not _accepts(state):
		return false
	_counters = state[1]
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
	return [
		identity, _counters, seats, grass.save(), hazards.save(), leaves.save(), asked, _tool_ticks
	]


func _accepts(state: Array) -> bool:
	for seat in SEATS:
		var ints: PackedInt32Array = state[2][seat]
		if ints and not _is_a_mower(ints, seat):
			return false
	for index in twists.size():
		if state[6][index].size() != twists[index].state.size():
			return false
	if state[7].size() != _tool_ticks.size():
		return false
	if state[0] != _state()[0] or state[1].size() != _counters.size():
		return false
	return grass.accepts(state[3]) and hazards.accepts(state[4]) and leaves.accepts(state[5])


func _is_a_mower(ints: PackedInt32Array, seat: int) -> bool:
	var holds_a_tool := ints[-1] >= 0 and ints[-1] < toolbox.tools.size()
	return ints.size() == MowerState.INTS and ints[0] == seat and holds_a_tool


func _begin_tick() -> void:
	events = []
	grass.changed.clear()
	_counters[Counter.TICKS] += 1


func _end_tick(all_inputs: int) -> void:
	# On a gamepad, the button that took the job also interacts.
	if all_inputs & ~MowInput.INTERACT != 0 or is_under_way():
		_counters[Counter.ON_A_BREAK] = 0
		_counters[Counter.CLOCK] += 1
	hazards.fly_stones(events)
	leaves.drift()
	if _counters[Counter.ON_A_BREAK] == 0:
		for twist in twists:
			twist.step(mowers.filter(is_instance_valid), _counters[Counter.CLOCK], events)
	for zone in grass.settle(tick):
		var middle := garden.zone_rects[zone].get_center()
		events.append(MowEvent.new(MowEvent.Kind.ZONE_DONE, -1, middle, zone))
	_check_finish(all_inputs & MowInput.FINISH != 0)
	ticked.emit()


func _step_mower(mower: MowerState, input: int) -> void:
	var pressed := input & ~mower.last_input
	mower.last_input = input
	for kind in tool_of(mower).step_engine(mower, input):
		_counters[Counter.PULLS] += int(kind == MowEvent.Kind.PULL)
		_report(kind, mower)
	if pressed & MowInput.TOOL:
		if toolbox.take_next(mower, garden):
			_report(MowEvent.Kind.TOOL_TAKEN, mower)
	elif pressed & MowInput.INTERACT and mower.busy_ticks == 0:
		_interact(mower)
	var walked := mower.walked
	step_motion(mower, input)
	var volume := tool_of(mower).use(mower, events)
	if volume > 0:
		_report(MowEvent.Kind.CUT, mower, volume)
	var strain := _IDLE_STRAIN + volume * (1000 + _wet / 5) / tool_of(mower).appetite
	mower.strain += ((strain if mower.running else 0) - mower.strain) / 12
	if not mower.has_push_mower():
		_tool_ticks[mower.tool] += int(mower.running or mower.speed != 0)
		return
	_counters[Counter.WALKED] += mower.walked - walked
	if mower.running:
		_counters[Counter.ENGINE_TICKS] += 1
		_counters[Counter.STRAIN] += mini(mower.strain, 1000)


## How long interacting would keep the person busy.
func _chore_ticks(mower: MowerState) -> int:
	var index := hazards.within_reach(mower, tool_of(mower))
	if index >= 0:
		return _CLEARING_TICKS[hazards.pieces[index].kind]
	return _EMPTYING_TICKS if can_empty_bag(mower) else 0


func _interact(mower: MowerState) -> void:
	mower.busy_ticks = _chore_ticks(mower)
	var index := hazards.within_reach(mower, tool_of(mower))
	if index >= 0:
		var piece := hazards.pieces[index]
		hazards.states[index] = Hazards.State.CLEARED
		var at := piece.nearest_to(mower.spot())
		events.append(MowEvent.new(MowEvent.Kind.PICKED_UP, mower.seat, at, index))
	elif can_empty_bag(mower):
		mower.bag = 0
		_counters[Counter.BAGS] += 1
		_report(MowEvent.Kind.BAG_EMPTIED, mower)


func _check_finish(asked: bool) -> void:
	if not can_finish() and grass.cut_cells * 1000 >= grass.lawn_cells * _finish_from:
		_counters[Counter.ENOUGH] = 1
		events.append(MowEvent.new(MowEvent.Kind.ENOUGH_CUT))
	var perfect := grass.cut_cells == grass.lawn_cells and grass.tuft_cells * 100 < grass.lawn_cells
	# With more to do than mow, only the player can say that it is done.
	perfect = perfect and not (order.tools or order.pattern or twists)
	# A stone in the air lands first, so that finishing cannot save a window.
	if can_finish() and (asked or perfect) and hazards.stones.is_empty():
		_counters[Counter.FINISHED] = 1
		events.append(MowEvent.new(MowEvent.Kind.FINISHED))


func _report(kind: MowEvent.Kind, mower: MowerState, value: int = 0) -> void:
	events.append(MowEvent.new(kind, mower.seat, mower.spot(), value))
