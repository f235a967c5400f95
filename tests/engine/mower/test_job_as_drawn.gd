extends "mower_test.gd"
## The lawn is kept as a picture. These fail if it, or the HUD, is left out of date.

const JOB := "res://godot_project/mower/job.tscn"
const LARGE := {"garden": "manor", "area_m2": 2000}
## Painted in other pieces, a few pixels round the other way.
const ROUNDING := 0.02

var scene: MowingJob


func before_each() -> void:
	Settings.set_value("reduced_motion", true)


func after_each() -> void:
	Settings.set_value("reduced_motion", Settings.DEFAULTS.reduced_motion)
	get_window().content_scale_factor = 1.0
	Input.action_release("mow_highlight")


func test_cut_grass_shows_wherever_the_camera_goes_next() -> void:
	await _open(LARGE)
	scene.hud.hide()
	var own := scene.sim.mowers[0]
	own.walked = 1
	var far_off := scene.sim.garden.room_near(scene.sim.garden.size * 3 / 4, 60)
	place(own, far_off)
	var uncut := await _frame(40)
	place(own, far_off - Vector2i(2000, 0))
	await frames(50)
	for at: Vector2i in [own.spot(), far_off]:
		scene.sim.grass.cut(at * MowMath.FINE_PER_CM, 150 * MowMath.FINE_PER_CM, 0, 0, false)
	scene.sim.ticked.emit()
	await frames(5)
	Input.action_press("mow_highlight")
	await until(scene.view.camera.is_far, 1)
	scene.view.lawn.set_highlight(0.0)
	scene.view.set_process(false)
	check_near(await _change_on_repainting(), 0.0, ROUNDING, "from afar")
	scene.view.set_process(true)
	Input.action_release("mow_highlight")
	place(own, far_off)
	check(_difference(uncut, await _frame(240)) > 1.0)
	check_near(await _change_on_repainting(), 0.0, ROUNDING, "up close")


func test_the_hud_shows_each_kind_of_change() -> void:
	await _open({"standards": {"coverage": 0.95}})
	var changes := {
		"a figure": func() -> void: scene.hud.get_node("%Tufts").text = "Tufts 99%",
		"a hidden row": scene.hud.get_node("%Zones").hide,
		"news": _announce,
		"fading": func() -> void: scene.hud._process(2.2),
		"a larger interface": func() -> void: get_window().content_scale_factor = 1.25,
		"no HUD": scene.hud.hide,
	}
	scene.set_physics_process(false)
	scene.hud.set_process(false)
	scene.view.process_mode = PROCESS_MODE_DISABLED
	for change: String in changes:
		var before := await _frame()
		changes[change].call()
		var after := await _frame()
		check(_difference(before, after) > 0.0, change)


func test_the_window_is_cleared_again_after_a_job() -> void:
	var empty := await _frame()
	await _open({})
	check(_difference(empty, await _frame()) > 1.0)
	scene.free()
	check_eq(_difference(empty, await _frame()), 0.0)


func _open(changes: Dictionary) -> void:
	scene = load(JOB).instantiate()
	scene.job = job_with(changes)
	scene.driver = ReplayDriver.new([])
	add(scene)
	scene.pause.opens_on_lost_focus = false
	await frames(15)


func _announce() -> void:
	scene.hud.announce("News")
	scene.hud._process(0.0)


func _frame(after_frames := 3) -> Image:
	await frames(after_frames)
	var frame := get_viewport().get_texture().get_image()
	frame.convert(Image.FORMAT_RGB8)
	return frame


func _change_on_repainting() -> float:
	var shown := await _frame(1)
	scene.view.lawn.painter.read_all(scene.sim.grass)
	return _difference(shown, await _frame(45))


func _difference(one: Image, other: Image) -> float:
	return one.compute_image_metrics(other, false).root_mean_squared
