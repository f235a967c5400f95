extends RefCounted
## A tick of a shared job as bytes, which the host and every guest play into their own simulation.
##
## A first byte has two bits for each seat: empty, or how many inputs it has, plus one. Then come
## the inputs, two bytes each. Some ticks end with a hash of the state that they lead to.

const MOST_INPUTS := 2

const _CHECK_EVERY := 120
const _HASH_BYTES := 4


## Plays a tick on the host and returns it. [param inputs] has an entry for each seat with a mower.
static func record(sim: MowSim, inputs: Dictionary[int, PackedInt32Array]) -> PackedByteArray:
	var tick := PackedByteArray([0])
	for seat in MowSim.SEATS:
		if seat in inputs:
			tick[0] |= inputs[seat].size() + 1 << seat * 2
			for input in inputs[seat]:
				tick.append_array([input & 255, input >> 8])
	_step(sim, tick)
	if sim.finished or sim.tick % _CHECK_EVERY == 0:
		tick.append_array(_hash_of(sim))
	return tick


## Plays a tick on a guest. Returns false if that left it in another state than the host.
static func play(sim: MowSim, tick: PackedByteArray) -> bool:
	_step(sim, tick)
	var size := _size_without_hash(tick)
	return tick.size() == size or tick.slice(size) == _hash_of(sim)


static func is_whole(tick: PackedByteArray) -> bool:
	return not tick.is_empty() and tick.size() - _size_without_hash(tick) in [0, _HASH_BYTES]


## How many of a seat's inputs the tick uses up.
static func inputs_in(tick: PackedByteArray, seat: int) -> int:
	return maxi(_mark(tick, seat) - 1, 0)


static func _step(sim: MowSim, tick: PackedByteArray) -> void:
	var inputs_by_seat: Array[PackedInt32Array] = []
	var at := 1
	for seat in MowSim.SEATS:
		var inputs := PackedInt32Array()
		for index in inputs_in(tick, seat):
			inputs.append(tick.decode_u16(at))
			at += 2
		inputs_by_seat.append(inputs)
		if _mark(tick, seat):
			sim.add_mower(seat)
		else:
			sim.remove_mower(seat)
	sim.step_unevenly(inputs_by_seat)


static func _mark(tick: PackedByteArray, seat: int) -> int:
	return tick[0] >> seat * 2 & 3


static func _size_without_hash(tick: PackedByteArray) -> int:
	var size := 1
	for seat in MowSim.SEATS:
		size += inputs_in(tick, seat) * 2
	return size


static func _hash_of(sim: MowSim) -> PackedByteArray:
	var bytes := PackedByteArray([0, 0, 0, 0])
	bytes.encode_u32(0, sim.state_hash())
	return bytes
