extends SceneTree
## Prints `name: Python's ns, GDScript's ns`. Each is the best of many short rounds, taken in turns.

const Mover := preload("mover.gd")
const ROUNDS := 150
const TIMES := 5000
const NODES := 1000


func _initialize() -> void:
	var python := PythonMover.new()
	var script := Mover.new()
	_compare("call", _call_python.bind(python), _call_script.bind(script), TIMES)
	_compare("position", python.shuffle.bind(TIMES), script.shuffle.bind(TIMES), TIMES)
	python.free()
	script.free()
	await _compare_frames()
	quit()


func _call_python(mover: PythonMover) -> void:
	var total := 0.0
	for turn in TIMES:
		total = mover.add(total, 1.5)


func _call_script(mover: Mover) -> void:
	var total := 0.0
	for turn in TIMES:
		total = mover.add(total, 1.5)


func _compare(title: String, python: Callable, script: Callable, times: int) -> void:
	var best := [INF, INF]
	for turn in ROUNDS * 2:
		var start := Time.get_ticks_usec()
		[python, script][turn % 2].call()
		best[turn % 2] = minf(best[turn % 2], Time.get_ticks_usec() - start)
	_report(title, best, times)


func _compare_frames() -> void:
	var crowds: Array[Node] = [Node.new(), Node.new()]
	for count in NODES:
		crowds[0].add_child(PythonMover.new())
		crowds[1].add_child(Mover.new())
	var best := [INF, INF]
	for turn in 20:
		var side := turn % 2
		root.add_child(crowds[side])
		await process_frame
		for frame in ROUNDS / 5:
			var start := Time.get_ticks_usec()
			await process_frame
			best[side] = minf(best[side], Time.get_ticks_usec() - start)
		root.remove_child(crowds[side])
	var places := crowds.map(func(crowd: Node) -> Vector2: return crowd.get_child(-1).position)
	if places[0] == Vector2.ZERO or places[0].distance_to(places[1]) > 1.0:
		push_error("the two crowds moved differently: %s" % [places])
	for crowd in crowds:
		crowd.free()
	_report("frame", best, 1)


func _report(title: String, microseconds: Array, times: int) -> void:
	var scale := 1000.0 / times
	print("%s: %f, %f" % [title, microseconds[0] * scale, microseconds[1] * scale])
