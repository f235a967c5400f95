extends "shared_job_test.gd"
## A guest whose link drops keeps their seat and their mower, and a host who stops keeps the lawn.

const CuttableRelay := preload("cuttable_relay.gd")
const _CIRCLING: Array[String] = ["mow_bar", "mow_cord", "mow_forward", "mow_right"]

var relay: CuttableRelay


func after_each() -> void:
	_let_go()
	await super()


func test_ten_seconds_of_silence_in_a_job_cost_a_guest_nothing() -> void:
	await _mow_through_a_relay()
	var mower := true_sim().mowers[1]
	relay.is_cut = true
	await _wait(10.0)
	check("Waiting for the host" in seen() or "Reconnecting" in seen(), seen())
	relay.is_cut = false
	await _check_mows_on(mower)

	var first_peer := host.door.roster.guests[0].peer
	relay.forget_routes()
	await eventually(func() -> bool: return host.door.roster.guests[0].peer != first_peer)
	await _check_mows_on(mower)

	# With the network gone, sending fails at both ends.
	relay.is_cut = true
	fail(guest.visit.link)
	fail(host.door.link)
	await eventually_sees("Your seat is kept")
	relay.is_cut = false
	await _check_mows_on(mower)

	relay.is_cut = true
	fail(guest.visit.link)
	crew.scene.abandon()
	await eventually(day.is_home)
	relay.is_cut = false
	await eventually(func() -> bool: return not guest.shift.scene and Overlay.is_any_open())
	await eventually_sees(day.backend.shown.offers[0].client)
	check(guest.get("_sheet").review.abandoned, "the review that was missed")


func test_a_host_carries_on_with_a_kept_job_and_the_crew_joins_it() -> void:
	await start_a_job({"pulls": 1})
	await _go()
	crew.scene.note_progress()
	var left := true_sim().grass.cells.duplicate()
	var job := crew.scene.job
	day.get_parent().free()
	_let_go()
	await eventually_sees("The host has closed the game")

	guest = null
	await gather()
	check_eq(day.backend.shown.kept_job.crew, 2)
	check(not guest.visit.books.in_job)
	day.resume_job()
	await eventually(func() -> bool: return guest.shift.scene != null and own() != null)
	check(guest.shift.scene.sim.grass.cells == left, "the guest has the lawn as it was left")
	check_eq([crew.scene.job.price, crew.scene.job.area_m2], [job.price, job.area_m2])
	await _go()
	await _check_mows_on(true_sim().mowers[1])
	check(not crew.is_short_handed(job))


func _mow_through_a_relay() -> void:
	await host_unseen()
	crew = day.job_runner
	relay = add(CuttableRelay.new(port))
	guest = await enter_lobby(host.door.code, "%s:%d" % [LOOPBACK, relay.port])
	await choose("I'm ready")
	await eventually(func() -> bool: return crew.crew() == 2)
	await start_a_job({"pulls": 1})
	await _go()


func _check_mows_on(mower: MowerState) -> void:
	await eventually(func() -> bool: return not guest.visit.is_cut_off())
	var walked := mower.walked
	var tick := true_sim().tick + 130
	await eventually(func() -> bool: return guest.shift.scene and guest.shift.scene.sim.tick > tick)
	check(true_sim().mowers[1] == mower and mower.walked > walked, "the same mower moves on")
	check_eq([guest.visit.seat, guest.shift.driver.times_astray], [1, 0])
	check_eq(host.door.roster.seats()[1], {"seat": 1, "name": "Ada", "ready": true, "quiet": false})


## Walks on to the grass, then goes round in circles.
func _go() -> void:
	var cut := true_sim().coverage()
	for action: String in _CIRCLING.slice(0, -1):
		Input.action_press(action)
	await eventually(func() -> bool: return true_sim().coverage() > cut, "grass to be cut")
	Input.action_press(_CIRCLING[-1])


func _let_go() -> void:
	for action in _CIRCLING:
		Input.action_release(action)


func _wait(seconds: float) -> void:
	var end := Protocol.now() + seconds
	await eventually(func() -> bool: return Protocol.now() > end)
