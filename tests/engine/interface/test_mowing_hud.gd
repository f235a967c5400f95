extends InterfaceTest
## What the mowing screen tells the player, and mowing without holding or repeating a button.

const MOWER := {"deck_m": 0.5, "pace_mps": 2.0, "power": 1.0, "bag_l": 200}


func after_each() -> void:
	Input.action_release("mow_forward")
	await super()


func test_the_prompts_come_back_inside_their_panel_when_the_engine_stops() -> void:
	var scene := await _open()
	var panel: Control = scene.hud.get_node("%Advice")
	var before := panel.get_global_rect()
	await _start(scene)
	await frames(12)
	check(not panel.visible)
	await press(KEY_SPACE)
	await until(func() -> bool: return panel.visible, 3)
	await frames(3)
	check_eq(panel.get_global_rect(), before)


func test_one_press_starts_a_stubborn_engine_and_switches_hurry_and_highlight() -> void:
	Settings.set_value("one_press", true)
	var scene := await _open({"pulls": 3})
	await _start(scene)
	check_eq(scene.sim.result().pulls, 3)
	for on: bool in [true, false]:
		await press(KEY_SHIFT)
		await press(KEY_H)
		await frames(30)
		check_eq(scene.sim.mowers[0].last_input & MowInput.FAST != 0, on)
		check_eq(scene.view.highlighting, on)


func test_one_press_finishes_the_job_only_once_enough_is_cut() -> void:
	Settings.set_value("one_press", true)
	var scene := await _open({"finish_from": 0.01})
	await _start(scene)
	await press(KEY_E)
	Input.action_press("mow_forward")
	await until(scene.sim.can_finish, 10)
	await frames(60)
	check(not scene.sim.finished, "the early press is forgotten")
	await press(KEY_E)
	await until(func() -> bool: return scene.sim.finished, 2)


func test_the_job_is_not_called_good_enough_before_the_client_would_be_pleased() -> void:
	var scene := await _open({"finish_from": 0.005, "standards": {"coverage": 0.025}})
	await _start(scene)
	Input.action_press("mow_forward")
	await until(func() -> bool: return "hopes for a little more" in words_on(scene), 5)
	check(scene.sim.can_finish() and "That will do" not in words_on(scene))
	await until(func() -> bool: return "That will do" in words_on(scene), 5)
	await frames(7)
	check(scene.sim.coverage() >= 0.025 and "a little more" not in words_on(scene))


func test_what_is_heard_is_also_written_when_the_gauges_are_off() -> void:
	Coach.has_explained_strain = false
	var weak := MOWER.merged({"power": 0.5}, true)
	var scene := await _open({"ears_ringing": 0.8, "grass": 1.0, "mower": weak})
	check("Ears ringing" in words_on(scene) and "straining" not in words_on(scene))
	await _start(scene)
	Input.action_press("mow_forward")
	await until(func() -> bool: return "Engine straining" in words_on(scene), 6)
	await until(func() -> bool: return "Thick grass strains the engine" in words_on(scene), 1)


func test_a_hit_root_is_explained() -> void:
	var scene := await _open({"debris": {"roots": 1}})
	await _start(scene)
	await frames(40)
	scene.sim.mowers[0].position = scene.sim.hazards.pieces[0].shape.centre * MowMath.FINE_PER_CM
	await until(func() -> bool: return "Steer round them" in words_on(scene), 1)


func test_only_a_rush_call_shows_a_clock_and_it_says_so() -> void:
	var clock := RegEx.create_from_string(r"\d:\d\d")
	for seconds: int in [0, 90]:
		var hopes := {"coverage": 0.95, "seconds": seconds}
		var scene := await _open({"standards": hopes, "finish_from": 0.0})
		check_eq("Rush call\n1:30" in words_on(scene), seconds > 0, words_on(scene))
		check_eq(clock.search(words_on(scene)) != null, seconds > 0)
		scene.sim.step([MowInput.FINISH])
		await until(func() -> bool: return "neat stripes" in words_on(scene), 2)
		check_eq(clock.search(words_on(scene)) != null, seconds > 0)


func test_the_pause_menu_lists_the_controls_of_the_device_in_use() -> void:
	await _open()
	Controls.rebind("mow_cord", "key:%d" % KEY_Q)
	await press(KEY_ESCAPE)
	check("Q\nPull the cord" in words_on(top_overlay()), words_on(top_overlay()))
	await press_pad(JOY_BUTTON_DPAD_UP)
	check("X\nPull the cord" in words_on(top_overlay()))
	check_eq(focused().text, "Abandon the job", "up from the top goes round")


func _open(changes := {}) -> MowingJob:
	Settings.set_value("bar_mode", "toggle")
	var job := {"garden": "grandma", "seed": 1, "area_m2": 60, "mower": MOWER}
	var scene: MowingJob = await go(
		"mower/job.tscn", {"job": JobOrder.plain(job.merged(changes, true))}
	)
	await frames(12)
	return scene


func _start(scene: MowingJob) -> void:
	await press(KEY_SPACE)
	await press(KEY_R)
	await until(func() -> bool: return scene.sim.mowers[0].running, 4)
