extends SceneTree
## Prints each name, and then the nanoseconds of GDScript, an engine class and a Python script.
## Each is the best of many short rounds, taken in turns.

const Mover := preload("mover.gd")
const ROUNDS := 150
const TIMES := 5000
const NODES := 1000

var _attached: Script = load("res://attached.py")


func _initialize() -> void:
	var movers := _one_of_each()
	var callers: Array[Callable] = [_call_gdscript, _call_python, _call_attached]
	_compare(
		"call", range(3).map(func(side: int) -> Callable: return callers[side].bind(movers[side]))
	)
	_compare(
		"position", movers.map(func(mover: Node) -> Callable: return mover.shuffle.bind(TIMES))
	)
	for mover in movers:
		mover.free()
	await _compare_frames()
	quit()


func _one_of_each() -> Array[Node]:
	return [Mover.new(), PythonMover.new(), _attached.new()]


func _call_python(mover: PythonMover) -> void:
	var total := 0.0
	for turn in TIMES:
		total = mover.add(total, 1.5)


func _call_gdscript(mover: Mover) -> void:
	var total := 0.0
	for turn in TIMES:
		total = mover.add(total, 1.5)


func _call_attached(mover: Node) -> void:
	var total := 0.0
	for turn in TIMES:
		total = mover.add(total, 1.5)


func _compare(title: String, sides: Array) -> void:
	var best := [INF, INF, INF]
	for turn in ROUNDS * 3:
		var start := Time.get_ticks_usec()
		sides[turn % 3].call()
		best[turn % 3] = minf(best[turn % 3], Time.get_ticks_usec() - start)
	_report(title, best, TIMES)


func _compare_frames() -> void:
	var crowds: Array[Node] = [Node.new(), Node.new(), Node.new()]
	for count in NODES:
		var movers := _one_of_each()
		for side in 3:
			crowds[side].add_child(movers[side])
	var best := [INF, INF, INF]
	for turn in 30:
		var side := turn % 3
		root.add_child(crowds[side])
		await process_frame
		for frame in ROUNDS / 5:
			var start := Time.get_ticks_usec()
			await process_frame
			best[side] = minf(best[side], Time.get_ticks_usec() - start)
		root.remove_child(crowds[side])
	var places := crowds.map(func(crowd: Node) -> Vector2: return crowd.get_child(-1).position)
	for place: Vector2 in places:
		if place == Vector2.ZERO or place.distance_to(places[0]) > 1.0:
			push_error("the crowds moved differently: %s" % [places])
	for crowd in crowds:
		crowd.free()
	_report("frame", best, 1)


func _report(title: String, microseconds: Array, times: int) -> void:
	print(
		title,
		" ",
		" ".join(microseconds.map(func(time: float) -> float: return time * 1000 / times))
	)
