extends "shared_job_test.gd"


func test_a_guests_mower_answers_before_the_host_has_heard() -> void:
	await start_a_job()
	var scene := guest.shift.scene
	var before := own().position
	day.process_mode = PROCESS_MODE_DISABLED
	await frames(30 - guest.shift.driver.prediction.pending.size())
	Input.action_press("mow_forward")
	Input.action_press("mow_cord")
	await frames(2)
	check(own().position != before and own().cord_ticks > 0)
	check_eq(scene.sim.mowers[1].position, before)
	await frames(8)
	var foreseen := own().walked
	Input.action_release("mow_forward")
	Input.action_release("mow_cord")
	day.process_mode = PROCESS_MODE_INHERIT
	await eventually(func() -> bool: return true_sim().mowers[1].walked > foreseen)
	await eventually(func() -> bool: return true_sim().mowers[1].speed == 0)
	check_eq(own().position, true_sim().mowers[1].position)


func test_a_lawn_that_differs_from_the_hosts_is_noticed_and_replaced() -> void:
	await start_a_job()
	var grass := guest.shift.scene.sim.grass
	grass.cells[grass.cells.rfind(GrassGrid.Cell.TALL)] = GrassGrid.Cell.CUT
	check(grass.cells != true_sim().grass.cells)
	await eventually(func() -> bool: return grass.cells == true_sim().grass.cells)
	var tick := true_sim().tick
	await eventually(func() -> bool: return guest.shift.scene.sim.tick > tick + 120)
	check_eq(guest.shift.driver.times_astray, 1)


func test_assists_are_the_guests_own() -> void:
	await start_a_job()
	check(guest.shift.scene.view.guides.show_lane, "the Relaxed machine starts them on")
	var save := FileAccess.get_file_as_string("user://companies/1.json")
	Settings.set_value("wheel_tracks", "off")
	check(not guest.shift.scene.view.guides.show_lane)
	check_eq(FileAccess.get_file_as_string("user://companies/1.json"), save)


func test_a_guest_can_step_out_and_back_in_and_follows_the_host_to_the_next_job() -> void:
	await start_a_job()
	await press(KEY_ESCAPE)
	await choose("Back to the lobby")
	await choose("Back to the lobby")
	await eventually(func() -> bool: return not true_sim().mowers[1])
	await choose("Join the job")
	await eventually(func() -> bool: return true_sim().mowers[1] != null)
	crew.scene.abandon()
	await eventually_sees("Do come back and start again.")
	check(guest.shift.scene == null)
	day.take_job(day.backend.view.offers[0].id)
	await eventually(func() -> bool: return guest.shift.scene != null and own() != null)
	check(not Overlay.is_any_open(), "the review made way")
	check_eq(guest.shift.scene.job.crew, 2)
