extends "res://tests/engine/difficulty/difficulty_test.gd"
## What a node with record_playtest writes.

const VOYAGE := "res://tests/samples/tuning/format_2.toml"


func before_each() -> void:
	super()
	node.tuning_path = VOYAGE
	node.record_playtest = true
	var folder := node.get_playtest_folder()
	for file: String in DirAccess.get_files_at(folder):
		DirAccess.remove_absolute(folder.path_join(file))


func test_nothing_is_recorded_until_the_switch_is_on() -> void:
	node.record_playtest = false
	play("W")
	check_eq(DirAccess.get_files_at(node.get_playtest_folder()).size(), 0)
	node.record_playtest = true
	node.begin_encounter("brig")
	node.end_encounter(false, true, 0.25)
	var line := _lines()[-1]
	check_eq([line.encounter, line.preset, line.won, line.margin], ["brig", "gale", false, 0.25])


func test_an_encounter_is_logged_as_it_begins_with_its_preset_and_aim() -> void:
	node.new_game_on("max")
	node.begin_encounter()
	node.new_game({"sea": "storm"})
	node.begin_encounter()
	var lines := _lines()
	check_eq([lines[0].event, lines[0].preset, lines[0].target], ["began", "max", 0.4])
	check_eq([lines.size(), lines[1].preset], [2, "custom"])


func test_an_encounter_is_timed_by_the_games_clock_without_pauses() -> void:
	node.process_mode = Node.PROCESS_MODE_ALWAYS
	await get_tree().process_frame
	node.begin_encounter()
	await get_tree().create_timer(2.0).timeout
	get_tree().paused = true
	await get_tree().create_timer(5.0).timeout
	get_tree().paused = false
	node.end_encounter(true)
	check_eq(snappedf(_lines()[-1].seconds, 0.25), 2.0)


func test_a_line_has_the_build_the_encounters_own_strength_and_its_score() -> void:
	var marks := []
	ProjectSettings.set_setting("application/config/version", "1.2")
	for more: String in ["", "# a comment", "other = {}"]:
		var text := "format = 2\n[encounters]\nrun = { par = 50, strength = 0.8 }\n" + more
		node.tuning_path = "user://tuning%d.toml" % marks.size()
		FileAccess.open(node.tuning_path, FileAccess.WRITE).store_string(text)
		node.new_game({})
		node.begin_encounter("run")
		node.end_scored_encounter(61.5)
		marks.append(_lines()[-1].tuning)
	var line := _lines()[-1]
	check_eq([line.version, line.own_strength, line.par, line.score], ["1.2", 0.8, 50.0, 61.5])
	check(marks[0] == marks[1] and marks[1] != marks[2])


func test_one_call_zips_the_logs() -> void:
	expect_error("nothing is recorded yet")
	check_eq(node.zip_playtest_logs(), "")
	node.playtest_player = "novice"
	play("W")
	var zip := ZIPReader.new()
	check_eq(zip.open(node.zip_playtest_logs()), OK)
	check('"player":"novice"' in zip.read_file(zip.get_files()[0]).get_string_from_utf8())
	zip.close()


func _lines() -> Array[Dictionary]:
	var folder := node.get_playtest_folder()
	var lines: Array[Dictionary] = []
	for file: String in DirAccess.get_files_at(folder):
		if file.ends_with(".jsonl"):
			for text: String in FileAccess.get_file_as_string(folder.path_join(file)).split(
				"\n", false
			):
				lines.append(JSON.parse_string(text))
	return lines
