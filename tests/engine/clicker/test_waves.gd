extends ClickerTest


func test_four_of_six_spawns_win_a_wave() -> void:
	await start_game()
	await hit(4)
	await miss(5)
	await hit(3)
	check_eq(results.map(func(result: Dictionary) -> bool: return result.won), [true, false])
	check(results.all(func(result: Dictionary) -> bool: return result.counted))


func test_a_wave_keeps_its_strength_to_its_end() -> void:
	await open_game()
	lose_encounters(5)
	await press(KEY_ENTER)
	for spawn in 6:
		var target := await next_target()
		check_eq([target.radius, target.lifetime], [40.0, 1.0])
		await target.resolved
	check_eq(difficulty.get_status().step, -1)
	for spawn in 6:
		var target := await next_target()
		check_near(target.radius, 44.0, 0.3)
		check_near(target.lifetime, 1.1, 0.001)
		await target.resolved
		await press(KEY_ESCAPE)
		await press(KEY_ESCAPE)
	check("Made a little easier" in words_on(clicker))


func test_a_wave_cut_short_by_lost_focus_is_not_counted() -> void:
	await _five_losses_into_a_sixth()
	await lose_focus()
	check(get_tree().paused)
	_check_not_counted()
	await choose("Resume")
	await miss(5)
	check_eq(difficulty.get_status().step, 0, "a whole new wave began")
	await miss(1)
	check_eq(difficulty.get_status().step, -1)


func test_a_wave_cut_short_by_reset_is_not_counted() -> void:
	await _five_losses_into_a_sixth()
	click(clicker.find_child("Reset").get_global_rect().get_center())
	_check_not_counted()


func test_a_wave_cut_short_by_ending_the_run_is_not_counted() -> void:
	await _five_losses_into_a_sixth()
	await press(KEY_ESCAPE)
	await choose("End the run")
	_check_not_counted()


func test_a_wave_cut_short_by_quitting_is_not_counted() -> void:
	await _five_losses_into_a_sixth()
	await press(KEY_ESCAPE)
	await choose("Quit to title")
	check_eq(get_tree().current_scene.name, "Title")
	check_eq(results.filter(func(result: Dictionary) -> bool: return result.counted), [])
	await open_game()
	check_eq(difficulty.get_status().step, 0)


func test_pausing_costs_no_target_and_the_wave_goes_on() -> void:
	await start_game()
	await hit(3)
	await next_target()
	await press(KEY_ESCAPE)
	var seconds: float = clicker.scorecard.seconds
	await frames(200)
	check_eq(clicker.scorecard.seconds, seconds)
	await press(KEY_ESCAPE)
	await hit(3)
	check_eq(clicker.scorecard.misses, 0)
	check(results.size() == 1 and results[0].counted and results[0].won)


func test_reset_clears_targets_score_level_and_status() -> void:
	await start_game()
	await hit(11)
	await next_target()
	await press(KEY_ESCAPE)
	await choose("Reset")
	await frames(200)
	check_eq(field.get_targets(), [])
	check_eq(score(), 0)
	var words := words_on(clicker)
	check("Level 1" in words and "Ready when you are." in words and "Hit in" not in words, words)
	check_eq(focused().name, "Start")


func test_the_badge_shows_whenever_anything_adapts() -> void:
	for game: Array in [
		["classic", "off", false], ["earned", "off", true], ["classic", "steady", true]
	]:
		await open_game(game[0], game[1])
		check_eq(clicker.find_child("AdaptiveBadge").visible, game[2], str(game))


func test_the_pause_menu_explains_the_directors_last_step() -> void:
	await open_game()
	lose_encounters(6)
	await press(KEY_ESCAPE)
	await choose("How difficulty works")
	check("easier, because your wins fell under 50%" in words_on(top_overlay()))
	check_eq(difficulty.get_status().step, -1)


## One more loss would move the director.
func _five_losses_into_a_sixth() -> void:
	await open_game()
	lose_encounters(5)
	results.clear()
	await press(KEY_ENTER)
	await miss(5)
	await next_target()


func _check_not_counted() -> void:
	check(results.size() == 1 and not results[0].counted, str(results))
	check_eq(difficulty.get_status().step, 0)
	check_eq(field.get_targets(), [])
