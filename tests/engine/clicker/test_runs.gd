extends ClickerTest

const KEYS := {
	Vector2i.UP: KEY_UP, Vector2i.DOWN: KEY_DOWN, Vector2i.LEFT: KEY_LEFT, Vector2i.RIGHT: KEY_RIGHT
}
const DPAD := {
	Vector2i.UP: JOY_BUTTON_DPAD_UP,
	Vector2i.DOWN: JOY_BUTTON_DPAD_DOWN,
	Vector2i.LEFT: JOY_BUTTON_DPAD_LEFT,
	Vector2i.RIGHT: JOY_BUTTON_DPAD_RIGHT,
}


func test_a_run_ends_on_time_with_its_results() -> void:
	await start_game("classic", "band", 1)
	await hit(12)
	await until(Overlay.is_any_open, 60.0)
	check_eq(clicker.scorecard.seconds, 60.0)
	var page := top_overlay()
	check_eq(page.get_node("%Score").text, "12")
	check_eq(page.get_node("%Waves").text, "2/6")
	check_eq(page.get_node("%Accuracy").text, "%d%%" % (1200 / (12 + clicker.scorecard.misses)))
	check("New best!" in words_on(page))
	await choose("Play again")
	await hit(1)
	check_eq(score(), 1)
	check("Best 12" in words_on(clicker))


func test_keyboard_alone_plays_from_set_up_to_results() -> void:
	await _play_through(press, KEYS, KEY_ENTER, KEY_ESCAPE)


func test_gamepad_alone_plays_from_set_up_to_results() -> void:
	await _play_through(press_pad, DPAD, JOY_BUTTON_A, JOY_BUTTON_START)


func test_each_curve_and_policy_keeps_its_own_director() -> void:
	await open_game()
	lose_encounters(6)
	await press(KEY_ENTER)
	await hit(2)
	await go("menus/title.tscn")
	for game: Array in [["classic", "band", -1], ["classic", "steady", 0], ["earned", "band", 0]]:
		await open_game(game[0], game[1])
		check_eq(difficulty.get_status().step, game[2], str(game))
		check_eq(score(), 0)
		check_eq(clicker.records.get_best(false), 2 if game[2] else 0)


func test_practice_has_no_clock_and_keeps_nothing() -> void:
	await open_game("classic", "band", 0)
	lose_encounters(6)
	await press(KEY_ENTER)
	await hit(3)
	await press(KEY_ESCAPE)
	await choose("End the run")
	check("nothing was recorded" in words_on(top_overlay()))
	check(not FileAccess.file_exists(ClickerRecords.PATH))


func test_version_1_records_load_and_the_director_can_be_reset() -> void:
	DirAccess.copy_absolute("res://tests/samples/clicker-1.json", ClickerRecords.PATH)
	var setup := await go("clicker/setup.tscn")
	check("Made a little easier" in words_on(setup) and "Best: 42 with" in words_on(setup))
	await choose("More")
	await choose("Forget how I have played")
	setup = await go("clicker/setup.tscn")
	check("easier" not in words_on(setup) and "Best: 42 with" in words_on(setup))


func test_version_2_records_load() -> void:
	DirAccess.copy_absolute("res://tests/samples/clicker-2.json", ClickerRecords.PATH)
	var words := words_on(await go("clicker/setup.tscn"))
	check("Coconut\nWon!" in words and "Goldfish\nHit 90%" in words, words)
	check("Best: 31 with" in words and not Overlay.is_any_open(), words)


func test_unusable_records_are_reported_and_kept() -> void:
	var sample := FileAccess.get_file_as_string("res://tests/samples/clicker-1.json")
	var files := {
		sample.left(90): "is damaged",
		'{"version": 3}': "newer version",
		sample.replace("42", '"many"'): "cannot use",
		sample.replace('\\"seed\\"', '\\"weed\\"'): "cannot use",
		" ".repeat(2000000): "larger than 1 MB",
	}
	expect_error("load_state")
	for index in files.size():
		write_file(ClickerRecords.PATH, files.keys()[index])
		await go("clicker/setup.tscn")
		check(files.values()[index] in words_on(top_overlay()), words_on(top_overlay()))
		await choose("OK")
		await choose("Play")
		var kept := FileAccess.get_file_as_string("user://clicker.kept-%d.json" % (index + 1))
		check(kept == files.keys()[index], "kept as it was")


func test_one_bad_record_costs_only_itself() -> void:
	var sample := FileAccess.get_file_as_string("res://tests/samples/clicker-1.json")
	write_file(ClickerRecords.PATH, sample.replace('": 42', '": 42, "linear/off/1/arrows": -1'))
	var records := ClickerRecords.new()
	check("best.linear/off/1/arrows" in records.take_problem())
	check_eq(records.get_best(false), 42)


func test_two_windows_keep_each_others_best_scores() -> void:
	await open_game()
	var windows: Array[ClickerRecords] = []
	for index in 3:
		windows.append(ClickerRecords.new())
	windows[2].minutes = 1
	for index in windows.size():
		var scorecard := ClickerScorecard.new()
		scorecard.score = [50, 30, 9][index]
		windows[index].keep(difficulty, scorecard)
	var later := ClickerRecords.new()
	check_eq(later.get_best(false), 9)
	later.minutes = 3
	check_eq(later.get_best(false), 50)


func test_records_that_cannot_be_written_are_reported() -> void:
	DirAccess.make_dir_absolute(ClickerRecords.PATH)
	await start_game()
	await press(KEY_ESCAPE)
	await choose("End the run")
	check("could not be written" in words_on(top_overlay()))
	DirAccess.remove_absolute(ClickerRecords.PATH)


func _play_through(tap: Callable, arrows: Dictionary, accept: int, pause: int) -> void:
	await go("clicker/setup.tscn")
	var steps := [Vector2i.LEFT, accept, Vector2i.UP, Vector2i.UP, Vector2i.UP, accept]
	steps += [Vector2i.DOWN, Vector2i.DOWN, Vector2i.DOWN, accept, Vector2i.RIGHT, accept]
	for step: Variant in steps:
		await tap.call(arrows.get(step, step))
	adopt(get_tree().current_scene)
	check_eq(difficulty.get_status().curve, "linear")
	await tap.call(accept)
	for spawn in 8:
		await tap.call(arrows[(await next_target()).direction])
	for input: int in [pause, arrows[Vector2i.DOWN], accept]:
		await tap.call(input)
	check_eq(top_overlay().get_node("%Score").text, "8")
	var records := ClickerRecords.new()
	check_eq([records.get_best(true), records.get_best(false)], [8, 0])
