extends Node
## Plays the first day of a new company, then a day of each save named after `--`, through the real
## screens. It leaves pictures of each day beside the saves. Only those frames are drawn, and a few.

const Owner := preload("owner.gd")
const _SAVES := "user://companies"
const _FRAMES_PER_DRAWING := 20
const _PICTURED_FROM := 0.55

var _player := Owner.new()
var _saves := OS.get_cmdline_user_args()
var _day := ""


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	RenderingServer.render_loop_enabled = false
	add_child(_player)
	await _player.settle()
	# Changing scene would free this one.
	get_tree().current_scene = null
	await _player.launch()
	await _player.found_company("", "relaxed", 3)
	await _play("day1")
	for save in _saves:
		var slot := _SAVES.path_join(_player.view.slot + ".json")
		await _player.quit_to_title()
		DirAccess.copy_absolute(save, slot)
		await _player.continue_company()
		await _play(save.get_file().get_basename())
	print("verdict: ", "stuck" if _player.problems else "played")
	get_tree().quit(_player.problems.size())


func _process(_delta: float) -> void:
	if Engine.get_process_frames() % _FRAMES_PER_DRAWING == 0:
		RenderingServer.force_draw()


func _play(day: String) -> void:
	_day = day
	await _player.press_named("News")
	await _picture("morning")
	await _player.press_named("Continue")
	await _picture("kitchen")
	await _player.answer(_player.best_offer())
	await _picture("call")
	_player.jobs.driver = AutoMower.new("careful")
	await _player.press_named("Take")
	var scene := _player.jobs.scene
	while scene.sim.coverage() < _PICTURED_FROM and not scene.sim.finished:
		scene.driver.advance(scene.sim, 0)
	await _picture("lawn")
	while not scene.sim.finished:
		scene.driver.advance(scene.sim, 0)
	scene.driver.holds_the_lawn = true
	await _picture("finished", 240)
	await _player.tap("accept")
	while not _player.day.is_home():
		await _player.settle()
	await _picture("review", 110)
	await _player.press_named("Continue")
	if _player.reviews[-1].finale:
		await _picture("ending", 180)
		await _player.press_text("Keep mowing")
	await _player.play_day()
	for room: String in ["album", "depot"]:
		await _player.go_to(room)
		await _picture(room)


func _picture(what: String, frames := 45) -> void:
	await _player.settle(frames)
	RenderingServer.force_draw()
	var path := _saves[0].get_base_dir().path_join("%s-%s.png" % [_day, what])
	get_viewport().get_texture().get_image().save_png(path)
