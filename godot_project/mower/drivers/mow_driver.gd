class_name MowDriver
extends RefCounted
## Where a job's ticks come from: a player, a recording, the automated mower or the network.

## The seat that the camera, the gauges and the prompts follow.
var seat := 0
## Whether pausing stops the job. A shared job goes on.
var can_pause := true
## Whether the finished lawn stays until a key is pressed. Otherwise it goes after a moment.
var holds_the_lawn := true
## Whether that key is this player's to press. A guest waits for the host.
var may_dismiss := true


## Called once, before the first tick. Seats the mowers.
func begin(sim: MowSim) -> void:
	sim.add_mower(seat)


## Called every physics frame with this player's [MowInput]. May run any number of ticks.
func advance(sim: MowSim, local_input: int) -> void:
	var inputs := PackedInt32Array()
	inputs.resize(MowSim.SEATS)
	inputs[seat] = local_input
	sim.step(inputs)


## The mower to draw for a seat, or null. A guest returns its prediction for its own.
func shown_mower(sim: MowSim, of_seat: int) -> MowerState:
	return sim.mowers[of_seat]


## The name to draw over a seat's mower, if any.
func seat_name(_of_seat: int) -> String:
	return ""
