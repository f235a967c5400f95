extends "res://tests/engine/difficulty/difficulty_test.gd"


func test_an_unfair_result_changes_nothing() -> void:
	play("LLLLL")
	var before := node.get_status()
	node.begin_encounter()
	node.end_encounter(false, false)
	check_eq(node.get_status(), before)
	check_eq([ended[-1].counted, ended[-1].reason], [false, "unfair"])


func test_with_adaptive_off_strength_stays_one() -> void:
	node.adaptive = false
	play("L".repeat(20))
	var last := started[-1]
	check_eq([last.id, last.strength, last.step, last.adaptive], [20, 1.0, 0, false])


func test_a_running_game_keeps_the_settings_it_started_with() -> void:
	node.policy = "band"
	node.new_game({})
	node.min_results = 2
	check_eq(play("LL"), 0)
	node.new_game({})
	check_eq(play("LL"), -1)


func test_strength_has_no_getter() -> void:
	for member in node.get_method_list() + node.get_property_list():
		check(not "strength" in member.name.replace("base_strength", ""), member.name)
	check(not node.get_status().has("strength"))


func test_scores_move_stage_and_level() -> void:
	node.curve = "classic"
	var levels: Array[int] = []
	var stages: Array[Dictionary] = []
	node.level_changed.connect(levels.append)
	node.stage_changed.connect(stages.append)
	for hit in 10:
		node.report_target(true)
	node.report_target(false)
	check_eq(stages.size(), 10)
	node.set_score(100)
	check_eq(levels, [2, 5])
	check_eq([stages[-1].visible_ms, stages[-1].count, stages[-1].color], [600.0, 2, "#FFC107"])
	check_near(node.get_stage(1.21).visible_ms, 600 / 1.21)
	check_eq(node.get_stage(3.0).size_px, 30)


func test_restart_keeps_the_step() -> void:
	node.set_score(50)
	play("WWWWWW")
	node.restart()
	check_eq([node.get_stage().score, node.get_status().step], [0, 1])


func test_dials_are_read_by_row_and_survive_a_save() -> void:
	check(node.new_game({"money": "Hard", &"machine": &"relaxed"}))
	var other: FairwayDifficulty = add(FairwayDifficulty.new())
	check(other.load_state(node.save_state()))
	check_eq(other.get_dial("money", "bills"), 1.3)
	check_eq(other.get_dial("assists", "gauges"), true)
	check_eq(other.get_dials().label, "Custom: Money Hard · Machine Relaxed · Mishaps Normal")


func test_misuse_names_the_fix_and_changes_nothing() -> void:
	play("LLL")
	var before := node.save_state()
	expect_error("call begin_encounter() first")
	node.end_encounter(true)
	expect_error("must be one of relaxed, normal, hard")
	check(not node.new_game({"money": "brutal"}))
	expect_error("Did you mean money?")
	check(not node.new_game({"mony": "hard"}))
	expect_error("Did you mean wear?")
	check_eq(node.get_dial("machine", "ware"), null)
	expect_error("score must be a whole number from 0")
	node.set_score(-1)
	expect_error("not text that save_state() gave")
	check(not node.load_state("{"))
	expect_error("target: must be a number from 0.01 to 0.99")
	node.target = 7.0
	check_eq(node.target, 0.7)
	node.begin_encounter()
	expect_error("call end_encounter() first")
	node.begin_encounter()
	check_eq(started.size(), 4)
	check_eq(node.save_state(), before)


func test_wrong_argument_types_are_refused() -> void:
	var before := node.save_state()
	expect_error("score must be of type int")
	node.call("set_score", "many")
	expect_error("not Vector2(1, 1)")
	node.call("new_game", {"money": Vector2.ONE})
	expect_error("takes (won, fair, margin), not 0 arguments")
	node.call("end_encounter")
	expect_error("text must be of type String")
	check_eq(node.call("load_state", self), false)
	check_eq(node.save_state(), before)


func test_a_call_inside_a_handler_waits_its_turn() -> void:
	var order: Array[String] = []
	node.encounter_ended.connect(
		func(result: Dictionary) -> void:
			if result.id == 6:
				node.begin_encounter()
			order.append("ended")
	)
	node.difficulty_changed.connect(func(_step: int, _why: String) -> void: order.append("step"))
	node.encounter_started.connect(func(_encounter: Dictionary) -> void: order.append("started"))
	play("LLLLLL")
	check_eq(order.slice(-3), ["ended", "step", "started"])
	check_eq(started[-1].step, -1)


func test_a_worker_thread_is_refused() -> void:
	expect_error("main thread only")
	var thread := Thread.new()
	thread.start(node.begin_encounter)
	thread.wait_to_finish()
	check_eq(started, [])
	check_eq(play("W"), 0)


func test_the_node_can_be_queued_for_freeing_inside_its_own_signal() -> void:
	node.encounter_ended.connect(func(_result: Dictionary) -> void: node.queue_free())
	play("LLLLLL")
	await frames(2)
	check(not is_instance_valid(node))


func test_freeing_the_node_inside_its_own_signal_does_not_crash() -> void:
	play("LLLLL")
	node.encounter_ended.connect(func(_result: Dictionary) -> void: node.free())
	expect_error("locked")
	check_eq(play("L"), -1)


func test_a_tuning_file_is_read_through_godot() -> void:
	_write("user://tuning é.toml", "[dials.machine]\nwear.hard = 2\n")
	node.tuning_path = "user://tuning é.toml"
	node.new_game({"machine": "hard"})
	check_eq(node.get_dial("machine", "wear"), 2)


func test_a_bad_tuning_file_names_file_key_and_range() -> void:
	_write("user://bad.toml", "[wave]\nspawns = 0\n")
	node.tuning_path = "user://bad.toml"
	expect_error("user://bad.toml: wave.spawns: must be a whole number from 1 to 100, not 0")
	check(not node.new_game({}))
	_write("user://bad.toml", "#".repeat(1_000_001))
	expect_error("at most 1 MB")
	check(not node.new_game({}))
	node.tuning_path = "res://nowhere.toml"
	expect_error("res://nowhere.toml: cannot be read")
	check(not node.new_game({}))


func _write(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func test_the_inspector_gets_groups_and_the_models_ranges() -> void:
	var listed: Dictionary = {}
	for property: Dictionary in ClassDB.class_get_property_list("FairwayDifficulty", true):
		listed[property.name] = property
	check_eq(listed.Director.usage, PROPERTY_USAGE_GROUP)
	check_eq(listed.policy.hint_string, "learning,band,steady")
	check_eq(listed.alpha.hint, PROPERTY_HINT_RANGE)
	check_eq(listed.alpha.hint_string.split(",")[1].to_float(), 1.0)
