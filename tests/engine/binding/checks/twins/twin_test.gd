extends EngineTest
## Puts a class through one scene in GDScript and both ways in Python, and wants the same answers.


## `scene` is given a function that makes the class, and returns what it saw.
func check_twins(twin: String, scene: Callable, wanted: Variant = null) -> void:
	var right: Variant = await scene.call(load("res://twins/%s.gd" % twin).new)
	if wanted != null:
		check_eq(right, wanted, "in GDScript")
	var as_class := func() -> Object: return ClassDB.instantiate(twin.to_pascal_case())
	check_eq(await scene.call(as_class), right, "as an engine class")
	var script: Script = load("res://attached/%s.py" % twin)
	check_eq(await scene.call(script.new), right, "as an attached script")


func compiled(source: String) -> GDScript:
	var script := GDScript.new()
	script.source_code = source
	check_eq(script.reload(), OK)
	return script
