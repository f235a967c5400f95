extends AutoMower
## The automated mower, at many ticks a frame.

const _TICKS_PER_FRAME := 240
const _MOST_SECONDS := 1800


func advance(sim: MowSim, local_input: int) -> void:
	for tick in _TICKS_PER_FRAME:
		if not sim.finished and sim.seconds() < _MOST_SECONDS:
			super(sim, local_input)
