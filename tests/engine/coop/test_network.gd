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
	fail(host.door.link)
	await eventually_sees("Friends can join again with the same code.")
	await eventually(func() -> bool: return not visit.link.is_open())
	check(host.door.roster.guests[0].quiet, "the seat is kept")
	check_eq(host.door.code, code)
	check_eq((await seat_unseen("Ada")).seat, 1)


func test_a_port_that_cannot_be_had_again_is_shown_and_waited_for() -> void:
	await open_hosting_page()
	host.start("Hana", LOOPBACK, port)
	var squatter := PacketPeerUDP.new()
	host.door.went_down.connect(squatter.bind.bind(port, LOOPBACK))
	fail(host.door.link)
	await eventually_sees("No network. Trying again…")
	check(host.is_hosting())
	squatter.close()
	await eventually_sees("Nobody has joined yet")
	check_eq((await seat_unseen("Ada")).seat, 1)


func test_a_guest_whose_socket_fails_is_back_at_once() -> void:
	await host_unseen()
	var visit := await seat_unseen("Ada")
	var first_peer := host.door.roster.guests[0].peer
	fail(visit.link)
	await eventually(func() -> bool: return host.door.admitted_peers() != [first_peer])
	await eventually(func() -> bool: return host.door.roster.guests and not visit.is_cut_off())
	check_eq([visit.seat, host.door.roster.name_at(1)], [1, "Ada"])


func test_only_a_ticket_whose_seat_is_kept_gets_a_caller_in() -> void:
	await host_unseen()
	var visits: Array[Visit] = [await seat_unseen("Ada"), await seat_unseen("Ben")]
	var told: Array[String] = []
	for visit in visits:
		visit.ended.connect(told.append)
		visit.link.slip_away()
	host.door.remove(host.door.roster.guests[0])
	visits[1].set("_ticket", "")
	for visit in visits:
		visit.link.failed.emit()
	await eventually(func() -> bool: return told.size() == 2)
	check(told.all(func(why: String) -> bool: return "was lost" in why), str(told))


func test_a_host_can_be_found_by_name() -> void:
	await host_unseen()
	await look_for(host.door.code, "localhost:%d" % port)
	await eventually_sees("Day 16")
