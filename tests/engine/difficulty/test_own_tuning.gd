extends "res://tests/engine/difficulty/difficulty_test.gd"
## A game with its own levels and named encounters.

const VOYAGE := "res://tests/samples/tuning/format_2.toml"


func before_each() -> void:
	super()
	node.tuning_path = VOYAGE


func test_a_preset_brings_its_dials_and_its_director() -> void:
	var labels := node.get_presets().map(func(preset: Dictionary) -> String: return preset.label)
	check_eq(labels, ["Just the voyage", "Breeze", "Gale", "Storm", "Max"])
	check(node.new_game_on("calm"))
	check_eq([play("L".repeat(30)), node.get_dial("sea", "swell")], [0, 0.0])
	check(node.new_game_on("Max"))
	check_eq([play("L".repeat(30)), node.get_status().target], [-1, 0.4])
	check_eq(node.get_dials().axes[0].rows[0].text, "×3")
	expect_error("no preset 'strom'. Did you mean storm?")
	check(not node.new_game_on("strom"))


func test_the_choices_are_described_in_the_games_words() -> void:
	check_eq(node.describe_dials({"sea": "storm"}), "Custom: Sea Storm · Purse Gale")
	check_eq(node.get_dial_table()[1].rows[0].texts.storm, "20%")
	check_eq(node.get_encounters()[-1], {"name": "chart", "label": "Chart", "skill": "navigation"})


func test_encounters_work_without_a_curve_or_dials() -> void:
	FileAccess.open("user://blank.toml", FileAccess.WRITE).store_string("format = 2")
	node.tuning_path = "user://blank.toml"
	check(node.new_game_on("hard"))
	check_eq([play("LLLLLL"), node.get_curves(), node.get_dials().label], [-1, [], "Hard"])
	check_eq(node.get_stage(), {"level": 1, "level_progress": 0.0, "score": 0})


func test_a_named_encounter_brings_its_chance_and_moves_its_own_skill() -> void:
	node.policy = "learning"
	var chance := node.get_win_chance("chart")
	for attempt in 6:
		node.begin_encounter("chart")
		node.end_encounter(false, true, 0.5)
	check_eq([started[0].name, started[0].win_chance], ["chart", chance])
	check_eq([node.get_status("navigation").step, node.get_status().step], [-1, 0])
	check(node.get_status("navigation").estimate < -1.0)
	check_eq(node.pick_encounter(PackedStringArray(["sloop", "brig", "frigate"])), "brig")
	check_eq(node.pick_encounter([&"frigate", &"brig"]), "brig")
	expect_error("Did you mean kraken?")
	node.begin_encounter("karken")
	check_eq(started.size(), 6)


func test_a_bad_margin_leaves_the_encounter_running() -> void:
	node.begin_encounter()
	expect_error("margin must be a share from 0")
	node.end_encounter(true, true, 73)
	node.end_encounter(true, true, 1)
	check_eq([ended.size(), ended[0].margin], [1, 1.0])


func test_a_score_is_not_taken_for_a_win() -> void:
	node.begin_encounter()
	expect_error("won must be true or false, not 0.1")
	node.end_encounter(0.1)
	expect_error("fair must be true or false, not 0.5")
	node.end_encounter(true, 0.5)
	expect_error("hit must be true or false, not 37")
	node.report_target(37)
	check_eq([ended, node.get_stage().score], [[], 0])


func test_four_losses_an_evening_bring_relief() -> void:
	for evening in 5:
		play("LLLL")
		node.load_state(node.save_state())
	check_eq(node.get_status().step, -2)


func test_a_checkpoint_forgets_nothing_under_any_policy() -> void:
	for policy: String in ["band", "steady", "learning"]:
		node.policy = policy
		node.new_game({})
		for death in 6:
			play("L")
			check(node.load_state(node.save_state(), false))
		check_eq(node.get_status().step, -1)


func test_the_step_can_be_held_across_a_load() -> void:
	node.hold_step = true
	node.load_state(node.save_state(), false)
	check_eq([play("L".repeat(10)), ended[-1].reason], [0, "held"])
	node.hold_step = false
	check_eq(play("LLLLLL"), -1)


func test_new_settings_reach_an_old_save_only_when_asked() -> void:
	node.new_game_on("max")
	var saved := node.save_state()
	node.min_results = 2
	node.target = 0.9
	node.load_state(saved)
	check_eq(node.get_status().min_results, 6)
	node.retune_saves = true
	node.load_state(saved)
	check_eq([node.get_status().min_results, node.get_status().target], [2, 0.4])
	check_eq(node.get_dials().label, "Max")


func test_a_pinned_director_warns_once_naming_the_setting() -> void:
	node.warn_when_pinned = true
	play("L".repeat(37))
	expect_error("Raise max_ease (now 3)")
	play("L".repeat(60))
	check_eq(node.get_status().pinned, "max_ease")
