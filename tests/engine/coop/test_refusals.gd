extends "coop_test.gd"


func test_nothing_listens_until_the_player_starts_hosting() -> void:
	await open_hosting_page()
	check(not host.is_hosting())
	check(_is_free(port))
	top_overlay().get_node("%Name").text = "Hana"
	await choose("Start hosting")
	check("%s:%d" % [LOOPBACK, port] in seen())
	check(not _is_free(port))
	await choose("Stop hosting")
	check(_is_free(port))
	check_eq(day.job_runner.get_script(), JobRunner)


func test_a_busy_port_is_named_and_can_be_tried_again() -> void:
	var squatter := PacketPeerUDP.new()
	check_eq(squatter.bind(port, LOOPBACK), OK)
	await open_hosting_page()
	top_overlay().get_node("%Name").text = "Hana"
	await choose("Start hosting")
	check("Port %d is busy." % port in seen(), seen())
	squatter.close()
	await choose("Start hosting")
	check(host.is_hosting() and "busy" not in seen())


func test_a_wrong_code_shows_nothing_of_the_company_and_guessing_is_stopped() -> void:
	await host_unseen()
	var guest := await look_for("000000")
	for guess in 10:
		await eventually_sees("That is not this game's join code.")
		check(guest.visit.company == null)
		await choose("Find the game")
	# A slow machine earns a few more guesses meanwhile.
	for spare in 20:
		await eventually(func() -> bool: return not guest.visit.link.is_open())
		if "Too many wrong codes." in seen():
			break
		await choose("Find the game")
	check("Too many wrong codes." in seen(), seen())


func test_another_version_is_told_both_numbers() -> void:
	await host_unseen()
	var own_version: String = ProjectSettings.get_setting("application/config/version")
	var guest := await look_for("000000")
	ProjectSettings.set_setting("application/config/version", "9.9.9")
	guest.visit.look_up(Address.Place.new(LOOPBACK, port), host.door.code, "Ada")
	ProjectSettings.set_setting("application/config/version", own_version)
	await eventually_sees("The host has another version of Fairway: " + Protocol.version())


func test_the_first_release_is_turned_away_in_words_that_it_can_read() -> void:
	await host_unseen()
	var caller := ENetConnection.new()
	caller.create_host_bound(LOOPBACK, 0, 1)
	var line := caller.connect_to_host(LOOPBACK, port, 0, 2)
	var version := "%s-3" % ProjectSettings.get_setting("application/config/version")
	var answers: Array[PackedByteArray] = []
	var is_refused := func() -> bool:
		var event: int = caller.service()[0]
		if event == ENetConnection.EVENT_CONNECT:
			line.send(0, _spelt(0, [version, host.door.code, "Ada"]), ENetPacketPeer.FLAG_RELIABLE)
		elif event == ENetConnection.EVENT_RECEIVE:
			answers.append(line.get_packet())
		return _spelt(1, ["version", Protocol.version()]) in answers
	await eventually(is_refused)
	check_eq(host.door.admitted_peers(), [])
	caller.destroy()


func test_a_fifth_player_is_turned_away_even_if_there_was_room_when_they_looked() -> void:
	await host_unseen()
	await look_for(host.door.code)
	await eventually_sees("Free seat")
	for player_name: String in ["Ben", "Ben", "Hana"]:
		await seat_unseen(player_name)
	await eventually_sees("Ben\nNot ready\nBen 2\nNot ready\nHana 2")
	await choose("Join")
	await eventually_sees("The crew is full")
	await choose("Find the game")
	await eventually_sees("The crew is full")


func test_a_removed_guest_is_told_and_their_code_stops_working() -> void:
	await host_unseen()
	var code := host.door.code
	await enter_lobby(code)
	host.door.remove(host.door.roster.guests[0])
	await eventually_sees("The host has removed you from the crew.")
	await look_for(code)
	await eventually_sees("That is not this game's join code.")


func test_slips_of_the_fingers_are_caught_before_anything_is_sent() -> void:
	var guest := await look_for("K7M-2QX", "127.0.0.1:99999")
	check("That is not an address." in seen() and not guest.visit.link.is_open())
	guest = await look_for("K7M")
	check("A join code has six" in seen() and not guest.visit.link.is_open())


func test_what_was_typed_last_time_is_offered_again() -> void:
	write_file("user://coop.json", FileAccess.get_file_as_string("res://tests/samples/coop-1.json"))
	var page: Control = (await go("coop/join.tscn")).get_node("%JoinPage")
	check_eq(page.get_node("%Name").text, "Ada")
	check_eq(page.get_node("%Code").text, "k7m-2qx")
	page.get_node("%Address").write("127.0.0.1:5000 ABC-DEF")
	check_eq(page.get_node("%Address").text, "127.0.0.1:5000")
	check_eq(page.get_node("%Code").text, "ABC-DEF")


func _is_free(wanted: int) -> bool:
	return PacketPeerUDP.new().bind(wanted, LOOPBACK) == OK


## A message of texts, as every release has sent it.
func _spelt(kind: int, texts: Array[String]) -> PackedByteArray:
	var bytes := PackedByteArray([3, kind])
	for text in texts:
		bytes += PackedByteArray([text.length()]) + text.to_ascii_buffer()
	return bytes
