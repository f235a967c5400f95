extends "res://tests/engine/difficulty/difficulty_test.gd"
## Scores, made-up names and profiles, through the node.

const TUNING := """format = 2
[encounters]
"wave_*" = { strength = 0.5 }
lap = { par = 95, best = "low" }
"""


func before_each() -> void:
	super()
	FileAccess.open("user://runs.toml", FileAccess.WRITE).store_string(TUNING)
	node.tuning_path = "user://runs.toml"


func test_slow_laps_ease_several_steps_at_once() -> void:
	for lap in 6:
		node.begin_encounter("lap")
		node.end_scored_encounter(116 + lap % 2)
	check_eq([started[0].par, ended[0].score, ended[0].won], [95.0, 116.0, false])
	check_eq(changes, [[-2, "eased"]])


func test_a_pattern_is_played_but_not_listed() -> void:
	node.begin_encounter("wave_17")
	check_eq([started[0].name, started[0].strength], ["wave_17", 0.5])
	check_eq(node.get_encounters().size(), 1)
	expect_error("wave_17 has no par")
	node.end_scored_encounter(3)


func test_a_profile_outlives_the_game_only_once_it_is_loaded() -> void:
	play("LLLLLL")
	var profile := node.save_profile()
	node.new_game_on("hard")
	check_eq(node.get_status().step, 0)
	expect_error("not text that save_profile() gave")
	check(not node.load_profile("{}"))
	check(node.load_profile(profile))
	check_eq(play("LLLLLL"), -2)
	node.new_game_on("relaxed")
	check_eq(node.get_status().step, -2)


## The route that C# takes.
func test_it_can_be_driven_by_name_alone() -> void:
	var plain: Node = node
	var heard: Array[Dictionary] = []
	plain.connect("encounter_started", func(event: Dictionary) -> void: heard.append(event))
	plain.set("base_strength", 2)
	plain.call("new_game_on", "normal")
	plain.call("begin_encounter")
	plain.call("end_encounter", true)
	check_eq([heard[0]["strength"], ended[0]["won"], plain.get("target")], [2.0, true, 0.7])


func test_the_debugger_gives_a_score_beside_its_par() -> void:
	var entry: RefCounted = (
		load("res://addons/fairway/editor/debugger/recording.gd").FairwayEntry.new()
	)
	entry.result = load("res://addons/fairway/editor/records.gd").FairwayResultRecord.new()
	entry.result.why = "Eased"
	entry.result.score = NAN
	check_eq(entry.explain(), "Eased")
	entry.result.score = 101.5
	entry.result.par = 95.0
	check_eq(entry.explain(), "Scored 101.5 against a par of 95. Eased")
