extends Node
## Runs the tests named after `--`: first the script, then its functions.


func _ready() -> void:
	await get_tree().process_frame
	# A test may change scenes, which frees the current one.
	get_tree().current_scene = null
	var arguments := OS.get_cmdline_user_args()
	var script: GDScript = load(arguments[0])
	if script == null or not script.can_instantiate():
		get_tree().quit(1)
		return
	for test_name in arguments.slice(1):
		await _run(script, test_name)
	get_tree().quit()


func _run(script: GDScript, test_name: String) -> void:
	print("@@begin ", test_name)
	var test: EngineTest = script.new()
	add_child(test)
	await test.call("before_each")
	await test.call(test_name)
	await test.call("after_each")
	var checks := test.checks_made
	test.queue_free()
	get_tree().unload_current_scene()
	get_tree().paused = false
	await get_tree().process_frame
	await get_tree().process_frame
	print("@@end ", checks)
