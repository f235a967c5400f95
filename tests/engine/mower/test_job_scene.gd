extends "mower_test.gd"

const JOB := "res://godot_project/mower/job.tscn"
const ACTIONS: Array[String] = ["bar", "cord", "forward", "right", "fast", "interact", "highlight"]

var results: Array[Dictionary] = []


func after_each() -> void:
	for action in ACTIONS:
		Input.action_release("mow_" + action)
	for key: String in ["bar_mode", "gauges", "line_assist", "mute_ringing", "reduced_motion"]:
		Settings.set_value(key, Settings.DEFAULTS[key])
	get_tree().paused = false


func test_day_one_teaches_each_step_as_the_last_is_done() -> void:
	var scene := _open({"tutorial": true, "pulls": 2})
	for step: Array in [["safety bar", "bar"], ["few pulls", "cord"], ["it faces", "forward"]]:
		await until(func() -> bool: return step[0] in _hud(scene, "Lesson").text, 5, step[0])
		Input.action_press("mow_" + step[1])
	await until(func() -> bool: return "next lane" in _hud(scene, "Lesson").text, 5)
	check(scene.sim.coverage() > 0.0)


func test_the_lesson_is_untimed_warns_of_stones_first_and_explains_tufts() -> void:
	var lesson := {"tutorial": true, "debris": {"stones": 3}, "standards": {"coverage": 0.95}}
	var scene := _open(lesson.merged({"area_m2": 50}), {}, ReplayDriver.new([]))
	await frames(7)
	check("stones" in _hud(scene, "Lesson").text and not scene.sim.mowers[0].running)
	check("Take your time" in _hud(scene, "Hopes").text and not _hud(scene, "Rush").visible)
	scene.driver = AutoMower.new("careful")
	for words: String in ["Careful, a stone", "Tufts are"]:
		await until(func() -> bool: return words in _hud(scene, "Lesson").text, 60, words)


func test_the_finished_lawn_is_held_until_a_button_and_can_be_compared() -> void:
	var scene := _open({"finish_from": 0.0})
	scene.sim.step([MowInput.FINISH])
	await frames(10)
	await _click(JOY_BUTTON_A)
	check(results.is_empty(), "a button meant for the mower does nothing")
	await until(func() -> bool: return scene.view.wipe.share < 0.1, 3, "the lawn as it was")
	await frames(600)
	check_eq([results, scene.view.wipe.share, scene.hud.visible], [[], 1.0, false])
	await _click(JOY_BUTTON_DPAD_LEFT)
	check(results.is_empty() and scene.view.wipe.share < 1.0)
	await _click(JOY_BUTTON_B)
	check(results.size() == 1 and results[0].fair)


func test_a_gamepad_takes_each_tool_in_turn_and_the_hud_lists_only_paid_work() -> void:
	var scene := _open({"tools": JobOrder.tool_ids(), "edges": true, "extras": ["edges"]})
	check_eq(_hud(scene, "Tasks").get_child_count(), 1)
	for tool: String in ["Ride-on", "Strimmer", "Leaf blower", "Roller", "Mower"]:
		await _click(JOY_BUTTON_RIGHT_SHOULDER)
		await frames(20)
		check_eq(_hud(scene, "Tool").text, tool)


func test_the_client_stands_by_and_speaks_until_the_work_begins() -> void:
	var greeting := {"text": "Mind [b]the[/b] cat.", "args": {}}
	var scene := _open({"household": "cottage", "greeting": greeting})
	await frames(2)
	check(scene.view.get_node("Client").get_child_count() > 0 and _hud(scene, "Speech").visible)
	check_eq(_hud(scene, "Speech").get_node("%Greeting").text, greeting.text)
	await _tap("mow_forward")
	check(not _hud(scene, "Speech").visible)


func test_each_mower_has_the_colour_that_the_shed_shows_unless_it_is_painted() -> void:
	var order := JobOrder.new()
	for model: Dictionary in add(MowingCompany.new()).get_mowers():
		order.mower.model = model.model
		var picture := FileAccess.get_file_as_string(CompanyArt.mower(model.model).resource_path)
		check(MowerArt.paint_of(order, 0).to_html(false) in picture.to_lower(), model.model)
	order.paint = "8e4f9e"
	check_eq(MowerArt.paint_of(order, 0), Color("8e4f9e"))


func test_the_hud_hopes_for_the_whole_percent_that_the_review_judges() -> void:
	var standards := {"coverage": 0.96, "tufts": 0.29, "seconds": 200}
	var hopes: String = _hud(_open({"standards": standards}), "Hopes").text
	check("96% cut in 3:20" in hopes and "29% or less" in hopes, hopes)
	check_eq(JobHud.percent(0.9599), "95%")


func test_a_gamepad_starts_steers_and_mows() -> void:
	var scene := _open()
	_axis(JOY_AXIS_TRIGGER_RIGHT, 1.0)
	_button(JOY_BUTTON_X, true)
	await until(func() -> bool: return scene.sim.mowers[0].running, 3)
	_button(JOY_BUTTON_X, false)
	_axis(JOY_AXIS_LEFT_Y, -0.8)
	_axis(JOY_AXIS_LEFT_X, 0.45)
	await frames(90)
	check(scene.sim.coverage() > 0.005)
	check(scene.sim.mowers[0].heading > MowMath.QUARTER_TURN + 1000)
	for axis: JoyAxis in [JOY_AXIS_TRIGGER_RIGHT, JOY_AXIS_LEFT_X, JOY_AXIS_LEFT_Y]:
		_axis(axis, 0.0)
	await until(func() -> bool: return not scene.sim.mowers[0].running, 2)


func test_a_toggled_bar_stays_held_until_the_next_press() -> void:
	Settings.set_value("bar_mode", "toggle")
	var scene := _open()
	await _tap("mow_bar")
	await _tap("mow_cord")
	await frames(120)
	check(scene.sim.mowers[0].running)
	await _tap("mow_bar")
	await frames(60)
	check(not scene.sim.mowers[0].running)


func test_assists_start_from_the_game_and_switch_without_touching_the_job() -> void:
	var scene := _open({}, {"gauges": true, "wheel_tracks": true}, ReplayDriver.new([]))
	check(_hud(scene, "Gauges").visible and scene.view.guides.show_lane)
	var before := scene.sim.state_hash()
	Settings.set_value("gauges", "off")
	Settings.set_value("line_assist", "on")
	await frames(5)
	check(not _hud(scene, "Gauges").visible)
	check_eq(scene.sim.state_hash(), before)


func test_line_assist_steers_only_when_it_is_on() -> void:
	var scene := _open()
	place(scene.sim.mowers[0], Vector2i(50, 450), 2000)
	Input.action_press("mow_forward")
	await frames(20)
	check_eq(scene.sim.mowers[0].heading, 2000)
	Settings.set_value("line_assist", "on")
	await frames(60)
	check_near(MowMath.turn_between(0, scene.sim.mowers[0].heading), 0, 200)


func test_the_engine_is_heard_to_labour_and_ringing_can_be_muted() -> void:
	var scene := _open({"grass": 1.0, "ears_ringing": 0.8})
	var engine: AudioStreamPlayer = scene.get_node("Sound/Labouring")
	Input.action_press("mow_bar")
	Input.action_press("mow_cord")
	await frames(120)
	var idle := Vector2(engine.pitch_scale, engine.volume_linear)
	Input.action_press("mow_forward")
	await frames(100)
	check(engine.pitch_scale < idle.x * 0.92 and engine.volume_linear > idle.y * 3.0)
	check_eq((engine.stream as AudioStreamWAV).loop_mode, AudioStreamWAV.LOOP_FORWARD)
	check(scene.get_node("Sound/Ears").volume_linear > 0.0)
	Settings.set_value("mute_ringing", true)
	await frames(2)
	check_eq(scene.get_node("Sound/Ears").volume_linear, 0.0)


func test_losing_focus_pauses_and_abandoning_is_unfair() -> void:
	var scene := _open()
	await frames(10)
	scene.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	await frames(2)
	var paused_at := scene.sim.tick
	await frames(10)
	check_eq([scene.pause.is_open(), scene.sim.tick], [true, paused_at])
	scene.pause.quit_requested.emit()
	scene.abandon()
	check_eq([results.size(), results[0].fair], [1, false])


func test_the_engine_survives_a_pause() -> void:
	var scene := _open()
	Input.action_press("mow_bar")
	await _tap("mow_cord")
	await frames(60)
	scene.pause.open()
	Input.action_release("mow_bar")
	await frames(5)
	scene.pause.close()
	await frames(90)
	check(scene.sim.mowers[0].running)


func test_holding_interact_finishes_but_a_tap_does_not() -> void:
	var scene := _open({"finish_from": 0.0})
	await _tap("mow_interact")
	await frames(60)
	check(not scene.sim.finished)
	Input.action_press("mow_interact")
	await until(func() -> bool: return scene.sim.finished, 5)


func test_a_replay_through_the_scene_ends_as_the_recording_did() -> void:
	var changes := {"area_m2": 50, "debris": DEBRIS, "find": "ring", "mower": {"deck_m": 0.66}}
	var recorded := MowSim.new(job_with(changes))
	var bot := AutoMower.new("careless")
	bot.begin(recorded)
	while not recorded.finished:
		bot.advance(recorded, 0)
	var scene := _open(changes, {"line_assist": true}, ReplayDriver.new(bot.tape))
	scene.driver.holds_the_lawn = false
	await until(func() -> bool: return not results.is_empty(), recorded.seconds() + 5)
	check_eq(results, [recorded.result()])
	var wrong := 0
	for cell in recorded.grass.cells.size():
		var standing := recorded.grass.cells[cell] in [GrassGrid.Cell.TALL, GrassGrid.Cell.TUFT]
		wrong += int(standing != (scene.view.lawn.painter.texel(cell).b > 0.5))
	check_eq(wrong, 0, "the shader was given the same lawn")
	check_eq(_hud(scene, "Coverage").text, "95%")


func test_the_view_follows_joins_leaves_and_restores() -> void:
	var scene := _open()
	var mowers := scene.view.get_node("Mowers")
	var other := running()
	hold(other, GO, 100)
	other.add_mower(2)
	check(scene.sim.restore(other.snapshot()))
	await frames(2)
	check_eq(mowers.get_child_count(), 2)
	check_eq(scene.view.lawn.painter.texel(other.grass.cells.find(GrassGrid.Cell.CUT)).b, 0.0)
	scene.sim.remove_mower(0)
	await frames(3)
	check_eq(mowers.get_child_count(), 1)


func test_free_mowing_goes_from_a_card_to_a_lawn_and_back() -> void:
	var screen: Node = add(load("res://godot_project/mower/free_mow.tscn").instantiate())
	var card: Button = screen.get_node("%Gardens").get_child(8)
	card.pressed.emit()
	var scene: MowingJob = screen.get_child(-1)
	check_eq([scene.sim.garden.id, scene.sim.hazards.pieces.size()], ["pool", 0])
	scene.finished.emit(scene.sim.result())
	await frames(2)
	check(card.has_focus() and not is_instance_valid(scene))


func _open(changes := {}, assists := {}, driver := MowDriver.new()) -> MowingJob:
	var scene: MowingJob = load(JOB).instantiate()
	scene.job = job_with(changes)
	scene.assists = assists
	scene.driver = driver
	scene.finished.connect(results.append)
	return add(scene)


func _hud(scene: MowingJob, unique_name: String) -> Control:
	return scene.hud.get_node("%" + unique_name)


func _tap(action: String) -> void:
	Input.action_press(action)
	await frames(3)
	Input.action_release(action)
	await frames(3)


func _axis(axis: JoyAxis, value: float) -> void:
	var event := InputEventJoypadMotion.new()
	event.axis = axis
	event.axis_value = value
	Input.parse_input_event(event)


func _click(button: JoyButton) -> void:
	for pressed: bool in [true, false]:
		_button(button, pressed)
		await frames(3)


func _button(button: JoyButton, pressed: bool) -> void:
	var event := InputEventJoypadButton.new()
	event.button_index = button
	event.pressed = pressed
	Input.parse_input_event(event)
