extends Node
## Plays a Relaxed campaign from the title, and prints a line each day and a verdict.
## Arguments after `--`: the seed, and the most days to play.

const Owner := preload("owner.gd")
## Software rendering would take most of the time, so only one frame in this many is drawn.
const _FRAMES_PER_DRAWING := 45


func _ready() -> void:
	RenderingServer.render_loop_enabled = false
	var arguments := OS.get_cmdline_user_args()
	var player := Owner.new()
	add_child(player)
	await player.settle()
	# Changing scene would free this one.
	get_tree().current_scene = null
	await player.launch()
	await player.found_company("", "relaxed", int(arguments[0]))
	while not player.problems:
		await player.play_day()
		_report(player.view)
		if player.view.ending.reached:
			await _play_on(player)
			break
		if player.view.day >= int(arguments[1]):
			break
		await player.end_day()
	print("verdict: ", "stuck" if player.problems else "played")
	get_tree().quit(player.problems.size())


func _process(_delta: float) -> void:
	if Engine.get_process_frames() % _FRAMES_PER_DRAWING == 0:
		RenderingServer.force_draw()


func _play_on(player: Owner) -> void:
	if not player.saw_the_ending:
		player.give_up("there was no ending")
	await player.end_day()
	await player.play_day()
	_report(player.view)


func _report(view: Dictionary) -> void:
	var figures := {
		"day": view.day,
		"cash": view.cash,
		"jobs": view.stats.jobs,
		"wins": view.stats.wins,
		"depot_day": view.depot.bought_day,
		"finale_day": view.ending.day,
		"nodes": get_tree().get_node_count(),
		"objects": Performance.get_monitor(Performance.OBJECT_COUNT),
	}
	print("evening: ", JSON.stringify(figures))
