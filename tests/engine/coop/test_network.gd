extends "coop_test.gd"
## Trouble below the game's own messages.

const GuardedPeer := preload("res://godot_project/coop/net/guarded_peer.gd")
const Wire := preload("res://godot_project/coop/net/wire.gd")


func test_a_caller_whose_id_reads_as_negative_cannot_get_others_turned_away() -> void:
	await host_unseen()
	var guests: Array[Visit] = [await seat_unseen("Ada"), await seat_unseen("Ben")]
	var caller := ENetConnection.new()
	caller.create_host_bound(LOOPBACK, 0, 1)
	var line := caller.connect_to_host(LOOPBACK, port, 0, -host.door.roster.guests[0].peer)
	var knock := {"version": Protocol.version(), "code": "WRONG", "name": "Eve"}
	var bytes := PackedByteArray([GuardedPeer.PLAIN_BYTES, Kind.KNOCK])
	bytes += Wire.new().encode(knock, Protocol.FROM_GUEST[Kind.KNOCK])
	var is_over := func() -> bool:
		if caller.service()[0] == ENetConnection.EVENT_CONNECT:
			line.send(0, bytes, ENetPacketPeer.FLAG_RELIABLE)
		return not line.is_active() or guests[1].seat < 0
	await eventually(is_over)
	check(not line.is_active(), "the caller was hung up on")
	check_eq([guests[0].seat, guests[1].seat], [1, 2])
	caller.destroy()


func test_after_a_socket_error_the_host_is_told_and_the_same_code_works_again() -> void:
	await open_hosting_page()
	host.start("Hana", LOOPBACK, port)
	var code := host.door.code
	var visit := await seat_unseen("Ada")
	_fail(host.door.link)
	await eventually_sees("Friends can join again with the same code.")
	await eventually(func() -> bool: return not visit.link.is_open())
	check_eq(host.door.roster.guests.size(), 0)
	check_eq(host.door.code, code)
	check_eq((await seat_unseen("Ada")).seat, 1)


func test_a_port_that_cannot_be_had_again_is_shown_and_waited_for() -> void:
	await open_hosting_page()
	host.start("Hana", LOOPBACK, port)
	var squatter := PacketPeerUDP.new()
	host.door.went_down.connect(squatter.bind.bind(port, LOOPBACK))
	_fail(host.door.link)
	await eventually_sees("No network. Trying again…")
	check(host.is_hosting())
	squatter.close()
	await eventually_sees("Nobody has joined yet")
	check_eq((await seat_unseen("Ada")).seat, 1)


func test_a_guest_whose_socket_fails_is_told_at_once() -> void:
	await host_unseen()
	var guest := await enter_lobby(host.door.code)
	_fail(guest.visit.link)
	await frames(10)
	check("The connection to the host was lost." in seen(), seen())


func test_a_host_can_be_found_by_name() -> void:
	await host_unseen()
	await look_for(host.door.code, "localhost:%d" % port)
	await eventually_sees("Day 16")


## What ENetMultiplayerPeer does, and all that it does, when its socket reports an error.
func _fail(link: Link) -> void:
	link.get("_guard").get("_enet").close()
