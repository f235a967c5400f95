extends MowDriver
## A guest's side of a shared job: it plays the host's ticks, and its own mower ahead of them.

const Link := preload("../net/link.gd")
const Pacer := preload("../net/pacer.gd")
const Prediction := preload("prediction.gd")
const Protocol := preload("../net/protocol.gd")
const Tape := preload("../net/tape.gd")

## This many ticks may wait, to ride out a lost packet. Past that they are played faster.
const _SLACK := 4
const _MOST_TICKS_A_FRAME := 8
const _MOST_WAITING := Protocol.WINDOW * 10

var prediction := Prediction.new()
var names: Dictionary[int, String] = {}
## How many times this guest's lawn has been found to differ from the host's.
var times_astray := 0

var _link: Link
var _feed := -1
var _astray := false
var _waiting: Array[PackedByteArray] = []
var _pacer := Pacer.new()


func _init(link: Link, at_seat: int) -> void:
	can_pause = false
	may_dismiss = false
	seat = at_seat
	_link = link


## The host seats the mowers.
func begin(_sim: MowSim) -> void:
	pass


func advance(sim: MowSim, local_input: int) -> void:
	var hurry := 0 if _waiting.size() <= _SLACK else 1 + _waiting.size() / 16
	_play(sim, mini(1 + hurry, _MOST_TICKS_A_FRAME))
	if prediction.can_push() and prediction.pending.size() < Protocol.WINDOW and not sim.finished:
		prediction.push(sim, local_input & ~MowInput.FINISH)
	prediction.show()
	if _pacer.is_due(prediction.pending.size()):
		var message := {
			"feed": _feed,
			"next_tick": sim.tick + _waiting.size(),
			"first": prediction.confirmed,
			"inputs": prediction.pending,
		}
		_link.send(Link.HOST, Protocol.Kind.INPUT, message)


func shown_mower(sim: MowSim, of_seat: int) -> MowerState:
	return prediction.shown if of_seat == seat and prediction.shown else sim.mowers[of_seat]


func seat_name(of_seat: int) -> String:
	return "" if of_seat == seat else names.get(of_seat, "")


## Starts from the snapshot in a JOB message. Returns false if it does not fit the job.
func restart(sim: MowSim, message: Dictionary) -> bool:
	_feed = message.feed
	_astray = false
	_waiting.clear()
	prediction.reset()
	return sim.restore(message.snapshot)


## Takes a TICKS or END message. Returns false if it is malformed.
func receive(sim: MowSim, message: Dictionary) -> bool:
	var known: int = sim.tick + _waiting.size() - message.first
	if message.feed == _feed and known >= 0 and _waiting.size() < _MOST_WAITING:
		_waiting.append_array(message.ticks.slice(known).filter(Tape.is_whole))
	return message.ticks.all(Tape.is_whole)


func play_to_the_end(sim: MowSim) -> void:
	_play(sim, _waiting.size())


func _play(sim: MowSim, most: int) -> void:
	var count := mini(most, _waiting.size())
	var own_inputs := 0
	for index in count:
		var tick: PackedByteArray = _waiting.pop_front()
		own_inputs += Tape.inputs_in(tick, seat)
		if not Tape.play(sim, tick):
			_go_astray()
	if count:
		prediction.confirm(sim, sim.mowers[seat], own_inputs)


func _go_astray() -> void:
	if not _astray:
		_astray = true
		times_astray += 1
		_link.send(Link.HOST, Protocol.Kind.RESEND, {"feed": _feed})
