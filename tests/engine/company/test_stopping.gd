extends "company_test.gd"
## Stopping in the middle of a job, and carrying on.

const KEPT := "res://tests/samples/companies/kept-job-1.json"


func test_a_gamepad_saves_and_quits_in_a_job_and_carries_on_with_the_same_lawn() -> void:
	player.device = "gamepad"
	var sim := await _mow_a_little()
	var job := player.jobs.scene.job
	await player.tap("pause")
	await player.press_text("Save and quit")
	var left := _how_it_stands(sim)
	await player.open_slots()
	check_sees("Mowing for %s: %s cut" % [job.client, JobHud.percent(sim.coverage())])
	await player.press_named("Open")
	await player.tap("back")
	await player.open_slots()
	await player.press_named("Host")
	await player.press_named("Back")
	await _carry_on()
	await frames(30)
	check_eq(player.jobs.scene.job, job)
	check_eq(_how_it_stands(player.jobs.scene.sim), left, "and the clock waits")
	check(not player.jobs.scene.sim.mowers[0].running)


func test_closing_the_window_keeps_the_lawn_and_abandoning_it_charges_the_damage_once() -> void:
	var sim := await _mow_a_little()
	var before := player.view
	sim.hazards.broken_windows.append(0)
	var mishaps: int = sim.result().mishaps.size()
	player.day.propagate_notification(NOTIFICATION_WM_CLOSE_REQUEST)
	await _reopen()
	check_sees("%s cut" % JobHud.percent(sim.coverage()))
	await player.press_named("Abandon")
	await player.press_named("Yes")
	await _reopen()
	check_eq([player.view.kept_job, player.view.offers[0].id], [{}, before.offers[0].id])
	check_eq(player.view.stats.mishaps, before.stats.mishaps + mishaps)


func test_the_sample_of_a_kept_job_carries_on_whatever_has_become_of_its_garden() -> void:
	write_save("1.json", FileAccess.get_file_as_string(KEPT))
	var was: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(KEPT)).company
	await _reopen()
	await _carry_on()
	var scene := player.jobs.scene
	check_near(scene.sim.coverage(), was.kept_job.result.coverage, 0.001)
	scene.abandon()
	await until(player.day.is_home)
	check(was.kept_job.result.mishaps.size() > 0)
	check_eq(player.view.stats.mishaps, was.stats.mishaps + was.kept_job.result.mishaps.size())


func test_a_save_that_fails_in_a_job_is_told_of_and_holds_the_window_open() -> void:
	await _mow_a_little()
	var scene := player.jobs.scene
	player.day.backend.company.save()
	DirAccess.rename_absolute(SAVES, SAVES + "-away")
	FileAccess.open(SAVES, FileAccess.WRITE).close()
	var is_told := func() -> bool:
		scene.note_progress()
		OS.delay_msec(10)
		return player.sees("could not be saved")
	await until(is_told, 5)
	check(not get_tree().auto_accept_quit)
	await player.tap("pause")
	await player.press_text("Save and quit")
	check_sees("The game is not saved")
	await player.press_named("Yes")
	DirAccess.remove_absolute(SAVES)
	DirAccess.rename_absolute(SAVES + "-away", SAVES)


func _mow_a_little() -> MowSim:
	await open_sample()
	await player.answer(player.view.offers[0])
	await player.press_named("Take")
	var sim := player.jobs.scene.sim
	var mower := AutoMower.new("careless")
	while sim.coverage() < 0.03 and sim.seconds() < 100:
		mower.advance(sim, 0)
	return sim


func _reopen() -> void:
	await player.launch()
	await player.open_slots()
	await player.press_named("Open")


func _carry_on() -> void:
	player.day.job_runner = player.jobs
	await player.press_named("CarryOn")


func _how_it_stands(sim: MowSim) -> Array:
	return [sim.result(), hash([sim.grass.cells, sim.grass.lean]), sim.mowers[0].position]
