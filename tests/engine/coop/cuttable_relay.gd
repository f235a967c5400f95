extends Node
## A guest's link to a host on 127.0.0.1, which can be cut. Like a router, it gives each of the
## guest's sockets a port of its own.

const _LOOPBACK := "127.0.0.1"

## While this is true, every packet is lost.
var is_cut := false
## The port for the guest to dial.
var port: int

var _host_port: int
var _near := PacketPeerUDP.new()
## By the guest's own port.
var _far: Dictionary[int, PacketPeerUDP] = {}


func _init(host_port: int) -> void:
	process_mode = PROCESS_MODE_ALWAYS
	_host_port = host_port
	_near.bind(0, _LOOPBACK, 1 << 20)
	port = _near.get_local_port()


func _physics_process(_delta: float) -> void:
	while _near.get_available_packet_count():
		var packet := _near.get_packet()
		if not is_cut:
			_way_out(_near.get_packet_port()).put_packet(packet)
	for guest_port in _far:
		_near.set_dest_address(_LOOPBACK, guest_port)
		while _far[guest_port].get_available_packet_count():
			var packet := _far[guest_port].get_packet()
			if not is_cut:
				_near.put_packet(packet)


## As a router does when it restarts: from now on the host sees the guest at another port.
func forget_routes() -> void:
	_far.clear()


func _way_out(guest_port: int) -> PacketPeerUDP:
	if guest_port not in _far:
		_far[guest_port] = PacketPeerUDP.new()
		_far[guest_port].bind(0, _LOOPBACK, 1 << 20)
		_far[guest_port].set_dest_address(_LOOPBACK, _host_port)
	return _far[guest_port]
