extends Node
## Has the automated players play the game, and saves the docs' stills and the frames of the
## animation in the folder named after `--`, which is followed by a save to play.
## Only the frames that are saved are drawn.

const Owner := preload("../company/player/owner.gd")
## The game runs at 60 frames a second, and the animation at 15.
const _STRIDE := 4
const _REACTION_FRAMES := 26

var _player := Owner.new()
var _folder := OS.get_cmdline_user_args()[0]
var _frames := 0


func _ready() -> void:
	RenderingServer.render_loop_enabled = false
	seed(1)
	add_child(_player)
	await _player.settle()
	# Changing scene would free this one.
	get_tree().current_scene = null
	await _player.launch()
	await _still("title")
	DirAccess.make_dir_recursive_absolute("user://companies")
	DirAccess.copy_absolute(OS.get_cmdline_user_args()[1], "user://companies/1.json")
	await _player.continue_company()
	await _still("kitchen")
	await _film_a_job()
	await _film(1.8)
	await _still("review")
	await _player.press_named("Continue")
	await _player.settle(30)
	await _film(1.0)
	for room: String in ["shed", "album", "depot"]:
		await _player.go_to(room)
		await _still(room)
	await _film(1.0)
	await _film_the_clicker()
	get_tree().quit(_player.problems.size())


func _film_a_job() -> void:
	await _player.answer(_player.view.offers[0])
	_player.jobs.driver = AutoMower.new("careful")
	await _player.press_named("Take")
	var scene := _player.jobs.scene
	# A GIF is small only where its pixels stay the same, so the wind and the camera are stilled.
	scene.view.lawn.windy = false
	while scene.sim.coverage() < 0.3:
		scene.driver.advance(scene.sim, 0)
	await _player.settle(240)
	scene.view.camera.set_process(false)
	await _still("mowing")
	await _film(3.0)
	scene.view.set("_aftermath", INF)
	scene.view.camera.calm = true
	scene.view.camera.set_process(true)
	await _player.settle()
	while not scene.sim.finished:
		var goal := scene.sim.tick + 150
		while scene.sim.tick < goal and not scene.sim.finished:
			scene.driver.advance(scene.sim, 0)
		await _film(1.0 / 15.0)
	await _film(0.6)
	while not _player.day.is_home():
		await _player.settle(_STRIDE)
		RenderingServer.force_draw()


func _film_the_clicker() -> void:
	var records := ClickerRecords.new()
	records.curve = "classic"
	var clicker := Screens.go("res://godot_project/clicker/clicker.tscn", {"records": records})
	await _player.settle()
	clicker.get_node("%Field").get_node("Targets").child_entered_tree.connect(_hit_soon)
	await _player.press_named("Start")
	while clicker.get_node("Difficulty").get_stage().score < 70:
		await _player.settle(1)
	await _film(2.0)
	while clicker.get_node("%Field").get_live_targets().size() < 2:
		await _player.settle(1)
	await _still("clicker", 12)


func _hit_soon(target: ClickerTarget) -> void:
	var click := func() -> void: _player.click_at(target.global_position, MOUSE_BUTTON_LEFT)
	var delay := _REACTION_FRAMES / 60.0 * randf_range(0.8, 1.3)
	target.create_tween().tween_callback(click).set_delay(delay)


func _film(seconds: float) -> void:
	for frame in roundi(seconds * 60.0 / _STRIDE):
		await _player.settle(_STRIDE)
		_frames += 1
		_save("frame%03d" % _frames)


func _still(still_name: String, frames := 30) -> void:
	# The lawn is painted in one drawing and shown in the next.
	await _player.settle(frames - _STRIDE)
	RenderingServer.force_draw()
	await _player.settle(_STRIDE)
	_save(still_name)


func _save(file: String) -> void:
	RenderingServer.force_draw()
	get_viewport().get_texture().get_image().save_png(_folder.path_join(file + ".png"))
