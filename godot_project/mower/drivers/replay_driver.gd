class_name ReplayDriver
extends MowDriver
## Plays back one mower's recorded input, a tick at a time.

var _tape: PackedInt32Array


func _init(tape: PackedInt32Array) -> void:
	_tape = tape


func advance(sim: MowSim, _local_input: int) -> void:
	if sim.tick < _tape.size():
		super(sim, _tape[sim.tick])
