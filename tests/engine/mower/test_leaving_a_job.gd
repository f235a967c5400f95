extends "mower_test.gd"
## However a job is left, the company hears the truth about it.

var results: Array[Dictionary] = []
var noted: Array[Dictionary] = []


func test_leaving_a_lawn_that_could_be_finished_is_finishing_it() -> void:
	var scene := _open(running({"finish_from": 0.01}))
	check("from the start" in scene.pause.quit_warning)
	hold(scene.sim, GO, 90)
	await frames(2)
	check_eq([scene.pause.quit_text, scene.pause.quit_warning], ["Finish the job", ""])
	scene.driver.holds_the_lawn = false
	scene.pause.quit_requested.emit()
	await until(func() -> bool: return not results.is_empty(), 5)
	check(scene.sim.finished and results[0].fair)


func test_a_guest_who_steps_out_has_finished_nothing() -> void:
	var scene := _open(running({"finish_from": 0.01}))
	scene.hud.coach.may_finish = false
	hold(scene.sim, GO, 90)
	scene.abandon()
	check(scene.sim.can_finish() and not results[0].fair)


func test_damage_is_reported_as_it_is_done_and_as_the_window_closes() -> void:
	var scene := _open(running({"debris": {"sprinklers": 1}}))
	noted.clear()
	place(scene.sim.mowers[0], scene.sim.hazards.pieces[0].shape.centre)
	hold(scene.sim, MowInput.BAR, 1)
	scene.propagate_notification(NOTIFICATION_WM_CLOSE_REQUEST)
	check_eq(noted.size(), 2)
	for result in noted:
		check_eq([result.mishaps, result.fair], [["sprinkler"], false])


func test_leaving_cannot_save_a_window_from_a_stone_in_the_air() -> void:
	var sim := running({"debris": {"stones": 40}})
	for piece in sim.hazards.pieces:
		place(sim.mowers[0], piece.shape.centre)
		hold(sim, MowInput.BAR, 1)
	var before := sim.state_hash()
	var foreseen: Array = sim.result(false).mishaps
	check_eq(sim.state_hash(), before)
	var broken := sim.hazards.broken_windows.size()
	hold(sim, 0, 120)
	check(sim.hazards.broken_windows.size() > broken)
	check_eq(foreseen, sim.result().mishaps)


func test_a_deck_cuts_the_width_that_was_paid_for() -> void:
	for deck_m: float in [0.2, 0.8, 1.0]:
		var sim := running({"area_m2": 300, "mower": {"deck_m": deck_m, "bag_l": 500}})
		hold(sim, GO, 150)
		var column := sim.mowers[0].spot().x / Garden.CELL_CM - 30
		var cut := range(column, sim.grass.cells.size(), sim.grass.width).filter(
			func(cell: int) -> bool: return sim.grass.cells[cell] == GrassGrid.Cell.CUT
		)
		check_near(cut.size() * Garden.CELL_CM, deck_m * 100.0, Garden.CELL_CM)


func test_a_metre_wide_deck_finishes_the_tightest_gardens() -> void:
	for id: String in ["roses", "orchard", "pool"]:
		var job := job_with({"garden": id, "area_m2": 50, "mower": {"deck_m": 1.0}})
		check(AutoMower.mow(job, "typical", 200).finished, id)


func test_a_job_out_of_range_is_refused_and_not_paid() -> void:
	expect_error("'mower.deck_m' must be from 0.2 to 2")
	_open(MowSim.new(job_with({"mower": {"deck_m": 3.0}})))
	await frames(2)
	check_eq([results[0].fair, results[0].coverage], [false, 0.0])


func _open(sim: MowSim) -> MowingJob:
	var scene: MowingJob = load("res://godot_project/mower/job.tscn").instantiate()
	scene.sim = sim
	scene.finished.connect(results.append)
	scene.progressed.connect(noted.append.unbind(1))
	return add(scene)
