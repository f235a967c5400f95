extends EngineTest
## Each GDScript sample in the manual runs, in a scene with Fairway's nodes and its page's tuning.

const FOLDER := "res://docs/designers/"
## Their scripts have projects of their own, in test_tutorial.py and test_ci_recipe.py.
const RUN_ELSEWHERE: Array[String] = ["addon.md", "builds.md"]


func test_the_samples_run() -> void:
	var pages := Array(DirAccess.get_files_at(FOLDER)).filter(_is_page) + ["../../README.md"]
	var ran := 0
	for page: String in pages:
		var text := FileAccess.get_file_as_string((FOLDER + page).simplify_path())
		for sample: String in _blocks(text, "gdscript"):
			print("Running a sample of ", page)
			await _run(sample, _blocks(text, "toml"))
			ran += 1
	check(ran >= 10, "only %d samples were found" % ran)


func _is_page(file: String) -> bool:
	return file.ends_with(".md") and file not in RUN_ELSEWHERE


func _blocks(text: String, language: String) -> Array:
	var found := RegEx.create_from_string("(?s)```%s\n(.*?)```" % language).search_all(text)
	return found.map(func(block: RegExMatch) -> String: return block.get_string(1))


func _run(sample: String, tunings: Array) -> void:
	var script := GDScript.new()
	script.source_code = sample
	check_eq(script.reload(), OK)
	var scene: Node = script.new()
	var picker := FairwayPicker.new()
	picker.difficulty = FairwayDifficulty.new()
	if tunings:
		FileAccess.open("user://manual.toml", FileAccess.WRITE).store_string(tunings[0])
		picker.difficulty.tuning_path = "user://manual.toml"
	var nodes := {
		"FairwayDifficulty": picker.difficulty,
		"FairwayPicker": picker,
		"FairwayPacer": FairwayPacer.new(),
	}
	for node_name: String in nodes:
		nodes[node_name].name = node_name
		scene.add_child(nodes[node_name])
	add_child(scene)
	await frames(2)
	picker.confirm()
	scene.free()
