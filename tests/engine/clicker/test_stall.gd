extends ClickerTest
## Medals and prizes, from the title and at a company's fête.

const _STALL := "res://godot_project/clicker/stall.tscn"

var _played: Array[Dictionary] = []


func test_a_clean_minute_wins_gold_and_every_prize_once() -> void:
	await start_game("classic", "off", 1)
	await hit(5)
	check("5 in a row!" in words_on(clicker))
	await _hit_until_time_is_up()
	var words := words_on(top_overlay())
	check("Gold medal\nYou win: Coconut, Garden gnome, Goldfish, Giant teddy" in words, words)
	await choose("Play again")
	await _hit_until_time_is_up()
	check("You have won every prize" in words_on(top_overlay()))
	check_eq(words_on(await go("clicker/setup.tscn")).count("Won!"), 4)


func test_a_run_that_is_ended_early_wins_nothing() -> void:
	await start_game("classic", "off", 1)
	await hit(4)
	check_eq(verdict().medal, "bronze")
	await press(KEY_ESCAPE)
	await choose("End the run")
	check("No medal" in words_on(top_overlay()))
	check_eq(ClickerRecords.new().get_prizes(), [])


func test_at_the_fete_a_gamepad_plays_pauses_and_leaves() -> void:
	var stall := await _open_stall(["coconut"])
	check_eq(words_on(stall).count("Won!"), 1)
	await press_pad(JOY_BUTTON_A)
	await hit(9)
	await press_pad(JOY_BUTTON_START)
	var seconds: float = clicker.scorecard.seconds
	await frames(30)
	check_eq(clicker.scorecard.seconds, seconds, "the clock stands while paused")
	await press_pad(JOY_BUTTON_B)
	await miss(1)
	await _hit_until_time_is_up()
	var hits: int = clicker.scorecard.hits
	check_eq(_played, [{"hits": hits, "misses": 1, "strays": 0, "best_streak": hits - 9}])
	check("You win: Garden gnome, Goldfish" in words_on(top_overlay()), words_on(top_overlay()))
	await press_pad(JOY_BUTTON_B)
	check(not Overlay.is_any_open() and not get_tree().paused)
	var records := ClickerRecords.new()
	check_eq([records.curve, records.minutes, records.get_prizes()], ["earned", 3, []])


func test_walking_away_from_the_fete_reports_nothing() -> void:
	await _open_stall([])
	await press(KEY_ENTER)
	await hit(4)
	await press(KEY_ESCAPE)
	await choose("Leave the stall")
	check(not Overlay.is_any_open() and not get_tree().paused)
	check_eq(_played, [])


func test_set_up_names_no_curve_until_more_is_opened() -> void:
	var setup := await go("clicker/setup.tscn")
	check("Earned" not in words_on(setup) and "Classic" not in words_on(setup))
	setup.find_child("NoMercy").button.grab_focus()
	await press(KEY_ENTER)
	await choose("Play")
	adopt(get_tree().current_scene)
	check_eq([difficulty.get_status().curve, difficulty.get_status().adaptive], ["classic", false])


func test_the_sketches_look_like_their_names() -> void:
	await go("clicker/setup.tscn")
	await choose("More")
	var slopes := {}
	for card in top_overlay().get_node("%Curves").get_children():
		var line: PackedVector2Array = card.sketch.outline
		slopes[card.title] = range(1, line.size()).map(
			func(at: int) -> float: return rad_to_deg((line[at] - line[at - 1]).angle())
		)
	check_near(slopes.Linear.min(), slopes.Linear.max(), 0.01)
	check(slopes.Stepped.all(func(slope: float) -> bool: return roundi(slope) in [0, 90]))
	check(slopes.Exponential[0] < 10.0 and slopes.Exponential[-1] > 70.0)
	check(slopes.Logarithmic[0] > 70.0 and slopes.Logarithmic[-1] < 20.0)


func _open_stall(owned: Array) -> Overlay:
	await go("menus/title.tscn")
	var stall: Overlay = load(_STALL).instantiate()
	stall.owned = owned
	stall.played.connect(_played.append)
	get_tree().current_scene.add_child(stall)
	await frames(3)
	adopt(stall.get_node("Clicker"))
	return stall


func _hit_until_time_is_up() -> void:
	while clicker.running:
		for target in field.get_live_targets():
			click(target.global_position)
		await frames(5)
