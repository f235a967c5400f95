extends RefCounted
## One guest's part in a job, from one snapshot on: the input they sent and the ticks they have.

const Pacer := preload("../net/pacer.gd")
const Protocol := preload("../net/protocol.gd")
const Tape := preload("../net/tape.gd")

## This many inputs may wait, to ride out a lost packet. Past that the mower catches up.
const _SLACK := 4
## A little over one input a tick, since no two clocks agree. It bounds how fast a guest can go.
const _INPUTS_A_TICK := 1.02
const _ABSENT_TICKS := 120

var peer: int
## Tells this feed's messages from those of an earlier one that are still on their way.
var id: int
## The first tick that the guest is not known to have.
var next_tick: int
## Whether the guest has the garden on screen.
var loaded := false
var pacer := Pacer.new()

var _waiting := PackedInt32Array()
var _received := 0
var _credit := float(_SLACK)
var _starved_ticks := 0


func _init(to_peer: int, feed_id: int, from_tick: int) -> void:
	peer = to_peer
	id = feed_id
	next_tick = from_tick


## Takes an INPUT message. Returns false if no honest guest could have sent it by [param tick].
func accept(message: Dictionary, tick: int) -> bool:
	if message.next_tick > tick or message.first > _received:
		return false
	loaded = true
	next_tick = maxi(next_tick, message.next_tick)
	for input: int in message.inputs.slice(_received - message.first):
		# Finishing is the host's call.
		_waiting.append(input & ~MowInput.FINISH)
		_received += 1
	return _waiting.size() <= Protocol.WINDOW


## The inputs for this tick: usually one, none if they are late, and two to catch up.
func take() -> PackedInt32Array:
	_credit = minf(_credit + _INPUTS_A_TICK, Protocol.WINDOW)
	var wanted := Tape.MOST_INPUTS if _waiting.size() > _SLACK else 1
	var inputs := _waiting.slice(0, mini(wanted, int(_credit)))
	_waiting = _waiting.slice(inputs.size())
	_credit -= inputs.size()
	_starved_ticks = 0 if inputs else _starved_ticks + 1
	return inputs


func is_present() -> bool:
	return loaded and _starved_ticks < _ABSENT_TICKS
