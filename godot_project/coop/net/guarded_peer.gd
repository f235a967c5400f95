extends MultiplayerPeerExtension
## Stands between ENet and SceneMultiplayer, and passes on only plain bytes within the limits.
##
## Unguarded, SceneMultiplayer acts on any remote call, spawn or path that a stranger sends, and
## logs an error for each one that is malformed.

## A peer sent something that it may not. Nothing more of its is passed on.
signal offended(peer: int)

const Allowance := preload("allowance.gd")
const Protocol := preload("protocol.gd")

## The first byte of what SceneMultiplayer.send_bytes() sends.
const PLAIN_BYTES := 3

const _CHANNELS := 2
## Longer than the game's own patience, which therefore decides.
const _ENET_TIMEOUT_MS := 60000

var _enet: ENetMultiplayerPeer
var _most_bytes: int
var _allowances: Dictionary[int, Allowance] = {}
var _senders: Array[int] = []
var _packets: Array[PackedByteArray] = []


func _init(enet: ENetMultiplayerPeer, most_bytes: int) -> void:
	_enet = enet
	_most_bytes = most_bytes
	enet.peer_connected.connect(_on_connected)
	enet.peer_disconnected.connect(_on_disconnected)


func can_send_to(peer: int) -> bool:
	if peer not in _allowances or _get_connection_status() != CONNECTION_CONNECTED:
		return false
	var link := _enet.get_peer(peer)
	return link.get_state() == link.STATE_CONNECTED and link.get_channels() >= _CHANNELS


func address_of(peer: int) -> String:
	return _enet.get_peer(peer).get_remote_address() if can_send_to(peer) else ""


## Without [param notice], the other end is left to find out by the silence.
func cut_off(peer: int, notice: bool) -> void:
	if peer in _allowances and _get_connection_status() == CONNECTION_CONNECTED:
		var link := _enet.get_peer(peer)
		if link.is_active() and notice:
			link.peer_disconnect_now()
		elif link.is_active():
			link.reset()
	_allowances.erase(peer)


func _poll() -> void:
	_enet.poll()
	while _enet.get_available_packet_count() > 0:
		var peer := _enet.get_packet_peer()
		var packet := _enet.get_packet()
		if peer not in _allowances:
			continue
		var fits := packet.size() > 1 and packet.size() <= _most_bytes
		if fits and packet[0] == PLAIN_BYTES and _allowances[peer].take():
			_senders.append(peer)
			_packets.append(packet)
		else:
			cut_off(peer, true)
			offended.emit(peer)


func _on_connected(peer: int) -> void:
	var link := _enet.get_peer(peer)
	# A caller picks its own id. From 2³¹ up it reads as negative, which addresses everyone else.
	if peer < 0:
		link.peer_disconnect_now()
		return
	_allowances[peer] = Allowance.new(Protocol.MESSAGE_RATE, Protocol.MESSAGE_BURST)
	link.set_timeout(0, _ENET_TIMEOUT_MS, _ENET_TIMEOUT_MS)
	# ENet would otherwise throw input away whenever the round trip wavers.
	link.throttle_configure(_ENET_TIMEOUT_MS, link.PACKET_THROTTLE_SCALE, 0)
	peer_connected.emit(peer)


func _on_disconnected(peer: int) -> void:
	_allowances.erase(peer)
	peer_disconnected.emit(peer)


func _get_available_packet_count() -> int:
	return _packets.size()


func _get_packet_script() -> PackedByteArray:
	_senders.pop_front()
	return _packets.pop_front()


func _get_packet_peer() -> int:
	return _senders[0]


func _get_packet_channel() -> int:
	return 0


func _get_packet_mode() -> TransferMode:
	return TRANSFER_MODE_RELIABLE


func _put_packet_script(packet: PackedByteArray) -> Error:
	return _enet.put_packet(packet)


func _get_max_packet_size() -> int:
	return Protocol.HOST_MESSAGE_BYTES


func _set_target_peer(peer: int) -> void:
	_enet.set_target_peer(peer)


func _set_transfer_channel(channel: int) -> void:
	_enet.transfer_channel = channel


func _get_transfer_channel() -> int:
	return _enet.transfer_channel


func _set_transfer_mode(mode: TransferMode) -> void:
	_enet.transfer_mode = mode


func _get_transfer_mode() -> TransferMode:
	return _enet.transfer_mode


func _get_connection_status() -> ConnectionStatus:
	return _enet.get_connection_status()


func _get_unique_id() -> int:
	return _enet.get_unique_id()


func _is_server() -> bool:
	return _get_unique_id() == TARGET_PEER_SERVER


func _is_server_relay_supported() -> bool:
	return false


func _disconnect_peer(peer: int, force: bool) -> void:
	cut_off(peer, not force)


func _close() -> void:
	_enet.close()
	_allowances.clear()
