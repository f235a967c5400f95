extends Node
## A guest with a bare ENet connection to a test's own host, which sends what the game never would.

const GuardedPeer := preload("res://godot_project/coop/net/guarded_peer.gd")
const JoinCode := preload("res://godot_project/coop/net/join_code.gd")
const Protocol := preload("res://godot_project/coop/net/protocol.gd")
const Tape := preload("res://godot_project/coop/net/tape.gd")
const Wire := preload("res://godot_project/coop/net/wire.gd")
const Kind := Protocol.Kind  # gdlint: ignore=constant-name

const _PATIENCE_SECONDS := 15.0

const _DRIVING_TICKS := 120

var _enet := ENetMultiplayerPeer.new()
var _heard := {}
var _next_tick := 0


func _process(_delta: float) -> void:
	if not _is_cut_off():
		_enet.poll()
	while not _is_cut_off() and _enet.get_available_packet_count():
		var packet := _enet.get_packet()
		_heard[packet[1]] = Wire.new().decode(packet.slice(2), Protocol.FROM_HOST[packet[1]])


## Returns whether the host hung up, and what else the misdeed found out.
func commit(port: int, code: String, misdeed: String) -> Dictionary:
	var probe := PacketPeerUDP.new()
	probe.bind(0, "127.0.0.1")
	var own_port := probe.get_local_port()
	probe.close()
	_enet.set_bind_ip("127.0.0.1")
	_enet.create_client("127.0.0.1", port, 0, 0, 0, own_port)
	await _until(func() -> bool: return _enet.get_connection_status() == _enet.CONNECTION_CONNECTED)
	if misdeed != "joining_without_the_code":
		var knock := {"version": Protocol.version(), "code": JoinCode.read(code), "name": "Rogue"}
		_say(Kind.KNOCK, knock)
	_say(Kind.JOIN, {})
	_say(Kind.READY, {"ready": true})
	await _until(func() -> bool: return Kind.JOB in _heard)
	var outcome := {"was_in_the_job": Kind.JOB in _heard}
	if misdeed == "driving_too_fast":
		outcome.merge(await _drive_too_fast())
	elif outcome.was_in_the_job:
		await call("_" + misdeed)
	if misdeed != "driving_too_fast":
		await _until(_is_cut_off)
	outcome.dropped = _is_cut_off()
	_enet.close()
	return outcome


func _changing_a_dial() -> void:
	var company: Dictionary = _heard[Kind.COMPANY].duplicate(true)
	company.dials.money = "relaxed"
	_send(Kind.COMPANY, Wire.new().encode(company, Protocol.FROM_HOST[Kind.COMPANY]))


func _spending_money() -> void:
	_say(Kind.SUGGEST, {"is_bill": true, "id": _heard[Kind.BOOKS].bills[0].id})
	_say(Kind.SUGGEST, {"is_bill": true, "id": 123456})
	var books: Dictionary = _heard[Kind.BOOKS].merged({"cash": 0}, true)
	_send(Kind.BOOKS, Wire.new().encode(books, Protocol.FROM_HOST[Kind.BOOKS]))


## As a game built on remote calls would ask the company's node to act.
func _calling_a_method() -> void:
	var path := "/root/Day/Backend/Company".to_utf8_buffer()
	_put(PackedByteArray([0b00100000, 8, 0, 0, 128, 0, 0, 0]) + path + var_to_bytes("pay/78"))


## The other guest's feed is numbered just below, and only the host may send ticks.
func _moving_another_mower() -> void:
	var shove := [MowInput.pack(15, 15, MowInput.BAR | MowInput.CORD)]
	for feed: int in _heard[Kind.JOB].feed:
		_say(Kind.INPUT, {"feed": feed, "next_tick": 0, "first": 0, "inputs": shove})
	var ticks := {"feed": 1, "first": 0, "ticks": [PackedByteArray([10, 15, 0, 15, 0])]}
	_send(Kind.TICKS, Wire.new().encode(ticks, Protocol.FROM_HOST[Kind.TICKS]))


func _sending_an_object() -> void:
	_send(Kind.SUGGEST, var_to_bytes_with_objects(RefCounted.new()))


func _sending_garbage() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 5
	for message in 200:
		var bytes := PackedByteArray()
		for byte in random.randi_range(1, 200):
			bytes.append(random.randi() & 255)
		_send(message % Kind.size(), bytes)


func _sending_too_much() -> void:
	var bytes := PackedByteArray()
	bytes.resize(200_000)
	_send(Kind.INPUT, bytes)


func _claiming_the_future() -> void:
	var feed: int = _heard[Kind.JOB].feed
	_say(Kind.INPUT, {"feed": feed, "next_tick": 1 << 30, "first": 0, "inputs": []})


func _flooding_with_pulses() -> void:
	while not _is_cut_off():
		for pulse in 500:
			_say(Kind.PULSE, {})
		await get_tree().process_frame


func _flooding_with_requests() -> void:
	for request in 200:
		_say(Kind.RESEND, {"feed": _heard[Kind.JOB].feed})


## Keeps its queue on the host full, asking to finish all the while, and counts what is taken.
func _drive_too_fast() -> Dictionary:
	var seat: int = _heard[Kind.CREW].yours
	var inputs := []
	inputs.resize(Protocol.WINDOW)
	inputs.fill(MowInput.pack(0, 15, MowInput.FINISH))
	var counts := {"ticks": 0, "inputs": 0}
	while counts.ticks < _DRIVING_TICKS and not _is_cut_off():
		var message := {"feed": _heard[Kind.JOB].feed, "next_tick": _next_tick}
		_say(Kind.INPUT, message.merged({"first": counts.inputs, "inputs": inputs}))
		await get_tree().create_timer(0.03).timeout
		var heard: Dictionary = _heard.get(Kind.TICKS, {"first": 0, "ticks": []})
		for tick: PackedByteArray in heard.ticks.slice(maxi(_next_tick - heard.first, 0)):
			counts.inputs += Tape.inputs_in(tick, seat)
			counts.ticks += int(counts.inputs > 0)
		_next_tick = maxi(_next_tick, heard.first + heard.ticks.size())
	return counts


func _say(kind: Kind, fields: Dictionary) -> void:
	_send(kind, Wire.new().encode(fields, Protocol.FROM_GUEST[kind]))


func _send(kind: int, bytes: PackedByteArray) -> void:
	_put(PackedByteArray([GuardedPeer.PLAIN_BYTES, kind]) + bytes)


func _put(packet: PackedByteArray) -> void:
	if not _is_cut_off():
		_enet.put_packet(packet)


func _is_cut_off() -> bool:
	return _enet.get_connection_status() == _enet.CONNECTION_DISCONNECTED


func _until(condition: Callable) -> void:
	var deadline := Protocol.now() + _PATIENCE_SECONDS
	while not condition.call() and not _is_cut_off() and Protocol.now() < deadline:
		await get_tree().process_frame
