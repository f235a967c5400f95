extends SceneTree
## For each chore named after `--`, prints its name and then the nanoseconds that one turn takes
## each keeper, GDScript first. Each is the best of many short rounds, taken in turns.

const GDScriptKeeper := preload("keeper.gd")
const ROUNDS := 100
const TIMES := 1000


func _initialize() -> void:
	var keepers: Array[Node] = [GDScriptKeeper.new(), Keeper.new(), load("res://attached.py").new()]
	keepers.map(_give_flock)
	for chore in OS.get_cmdline_user_args():
		print(chore, " ", " ".join(_time(chore, keepers)))
	quit()


func _give_flock(keeper: Node) -> void:
	root.add_child(keeper)
	for name: String in ["Dog", "Ewe", "Ram", "Lamb", "Goat"]:
		var animal := GDScriptKeeper.new()
		animal.name = name
		keeper.add_child(animal)
	keeper.connect("counted", keeper.get_node("Dog").one_more)


func _time(chore: String, keepers: Array[Node]) -> Array:
	var best := keepers.map(func(_keeper: Node) -> float: return INF)
	for turn in ROUNDS:
		var results := []
		for place in keepers.size():
			var start := Time.get_ticks_usec()
			var result: Variant = keepers[place].call(chore, TIMES)
			best[place] = minf(best[place], (Time.get_ticks_usec() - start) * 1000.0 / TIMES)
			results.append(result.name if result is Node else result)
		if results.count(results[0]) != results.size():
			push_error("the keepers disagree on %s: %s" % [chore, results])
	return best
