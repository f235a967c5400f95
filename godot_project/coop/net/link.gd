extends Node
## One end of the connection: it sends and receives the protocol's messages, and drops a peer that
## breaks the rules or falls silent. No socket is open before listen() or dial().

signal connected(peer: int)
signal dropped(peer: int, cause: Cause)
signal received(peer: int, kind: Protocol.Kind, fields: Dictionary)
## The socket failed, and the link is closed. Its peers are gone, without [signal dropped].
signal failed

enum Cause { LEFT, SILENT, OFFENDED }

const Allowance := preload("allowance.gd")
const GuardedPeer := preload("guarded_peer.gd")
const Protocol := preload("protocol.gd")
const Wire := preload("wire.gd")

const HOST := MultiplayerPeer.TARGET_PEER_SERVER

## Seated guests, and those who are looking or being turned away.
const _MOST_CONNECTIONS := 32
const _PULSE_SECONDS := 0.5

var _api: SceneMultiplayer
var _guard: GuardedPeer
var _hosting := false
var _wire := Wire.new()
var _heard_at: Dictionary[int, float] = {}
var _reliable_allowances: Dictionary[int, Allowance] = {}
var _pulse := Allowance.new(1.0 / _PULSE_SECONDS, 1.0)
## What a poll brought. It is handled afterwards, when a handler may safely close the link.
var _inbox: Array[Callable] = []


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	process_physics_priority = -1


func _exit_tree() -> void:
	close()


func _physics_process(_delta: float) -> void:
	for peer: int in _heard_at.keys():
		if silence(peer) > Protocol.SILENCE_SECONDS:
			drop(peer, Cause.SILENT)
	if not _api:
		return
	_api.poll()
	while _inbox:
		_inbox.pop_front().call()
	# ENet closes itself, without a word, after any error on its socket.
	if _api and _guard.get_connection_status() == MultiplayerPeer.CONNECTION_DISCONNECTED:
		close()
		failed.emit()
	if _pulse.take():
		for peer in _heard_at:
			send(peer, Protocol.Kind.PULSE)


## [param address] is one of this computer's, or "*" for them all.
func listen(address: String, port: int) -> Error:
	# ENet logs an engine error when it cannot bind, so find out first.
	if _claim(address, port) != port:
		return ERR_ALREADY_IN_USE
	var enet := ENetMultiplayerPeer.new()
	enet.set_bind_ip(address)
	return _adopt(enet, enet.create_server(port, _MOST_CONNECTIONS), true)


func dial(ip: String, port: int) -> Error:
	var enet := ENetMultiplayerPeer.new()
	var own_port := 0
	# Reaching a game on this computer opens nothing to the network.
	if ip.begins_with("127."):
		enet.set_bind_ip("127.0.0.1")
		own_port = _claim("127.0.0.1", 0)
	return _adopt(enet, enet.create_client(ip, port, 0, 0, 0, own_port), false)


func is_open() -> bool:
	return _api != null


## Closes without a word, so that the other end keeps this one's place.
func slip_away() -> void:
	for peer in _heard_at:
		_guard.cut_off(peer, false)
	close()


func close() -> void:
	if _api:
		_guard.close()
		_api.multiplayer_peer = null
	_api = null
	_guard = null
	_heard_at.clear()
	_reliable_allowances.clear()
	_inbox.clear()


func send(peer: int, kind: Protocol.Kind, fields := {}) -> void:
	send_to_all([peer], kind, fields)


func send_to_all(peers: Array, kind: Protocol.Kind, fields: Dictionary) -> void:
	var reachable := peers.filter(_guard.can_send_to) if _api else []
	if reachable.is_empty():
		return
	var shapes: Dictionary = Protocol.FROM_HOST if _hosting else Protocol.FROM_GUEST
	var mode := MultiplayerPeer.TRANSFER_MODE_RELIABLE
	if kind in Protocol.UNRELIABLE:
		mode = MultiplayerPeer.TRANSFER_MODE_UNRELIABLE
	var bytes := PackedByteArray([kind]) + _wire.encode(fields, shapes[kind])
	for peer: int in reachable:
		_api.send_bytes(bytes, peer, mode)


func drop(peer: int, cause: Cause) -> void:
	if _heard_at.erase(peer):
		_reliable_allowances.erase(peer)
		_guard.cut_off(peer, cause != Cause.SILENT)
		dropped.emit(peer, cause)


func has_peer(peer: int) -> bool:
	return peer in _heard_at


## The seconds since anything came from a peer.
func silence(peer: int) -> float:
	return Protocol.now() - _heard_at.get(peer, INF)


func address_of(peer: int) -> String:
	return _guard.address_of(peer)


## Binds a port and lets it go again. Returns its number, or 0 if it cannot be had.
func _claim(address: String, port: int) -> int:
	var probe := PacketPeerUDP.new()
	var claimed := probe.get_local_port() if probe.bind(port, address) == OK else 0
	probe.close()
	return claimed


func _adopt(enet: ENetMultiplayerPeer, outcome: Error, hosting: bool) -> Error:
	if outcome != OK:
		return outcome
	close()
	_hosting = hosting
	var most := Protocol.GUEST_MESSAGE_BYTES if hosting else Protocol.HOST_MESSAGE_BYTES
	_guard = GuardedPeer.new(enet, most)
	_api = SceneMultiplayer.new()
	_api.root_path = get_path()
	_api.allow_object_decoding = false
	_api.server_relay = false
	_api.multiplayer_peer = _guard
	_api.peer_connected.connect(func(peer: int) -> void: _inbox.append(_greet.bind(peer)))
	_api.peer_packet.connect(_queue_packet)
	_guard.peer_disconnected.connect(_queue_drop.bind(Cause.LEFT))
	_guard.offended.connect(_queue_drop.bind(Cause.OFFENDED))
	return OK


func _queue_packet(peer: int, packet: PackedByteArray) -> void:
	_inbox.append(_open.bind(peer, packet))


func _queue_drop(peer: int, cause: Cause) -> void:
	_inbox.append(drop.bind(peer, cause))


func _greet(peer: int) -> void:
	_heard_at[peer] = Protocol.now()
	_reliable_allowances[peer] = (
		Allowance.new(Protocol.GUEST_REQUEST_RATE, Protocol.GUEST_REQUEST_BURST)
		if _hosting
		else Allowance.new(Protocol.HOST_UPDATE_RATE, Protocol.HOST_UPDATE_BURST)
	)
	connected.emit(peer)


func _open(peer: int, packet: PackedByteArray) -> void:
	if peer not in _heard_at:
		return
	var shapes: Dictionary = Protocol.FROM_GUEST if _hosting else Protocol.FROM_HOST
	var kind := packet[0]
	var fields: Variant = null
	if kind in shapes and (kind in Protocol.UNRELIABLE or _reliable_allowances[peer].take()):
		fields = _wire.decode(packet.slice(1), shapes[kind])
	if fields == null:
		drop(peer, Cause.OFFENDED)
		return
	_heard_at[peer] = Protocol.now()
	if kind != Protocol.Kind.PULSE:
		received.emit(peer, kind, fields)
