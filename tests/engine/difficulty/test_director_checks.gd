extends "res://tests/engine/difficulty/difficulty_test.gd"
## The director's ten checks, through the node.


func test_five_losses_hold() -> void:
	check_eq(play("LLLLL"), 0)
	check_eq(changes, [])


func test_six_losses_ease() -> void:
	check_eq(play("LLLLLL"), -1)
	check_eq(changes, [[-1, "eased"]])


func test_six_wins_toughen() -> void:
	check_eq(play("WWWWWW"), 1)
	check_eq(changes, [[1, "toughened"]])


func test_it_waits_again_after_easing() -> void:
	play("LLLLLL")
	check_eq(play("LLLLL"), -1)
	check_eq(play("L"), -2)


func test_seven_wins_in_ten_evenly_spread_never_move_it() -> void:
	play("WWLWWLWWLW".repeat(30))
	check_eq(ended.size(), 300)
	for result in ended:
		check(result.step == 0 and result.average >= 0.5 and result.average <= 0.9, str(result))


func test_endless_losses_stop_at_the_floor() -> void:
	check_eq(play("L".repeat(200)), -3)
	check_eq(ended[-1].state, "easiest")


func test_endless_wins_stop_at_the_ceiling() -> void:
	check_eq(play("W".repeat(200)), 2)
	check_eq(ended[-1].state, "hardest")


func test_wins_lift_it_off_the_floor() -> void:
	play("L".repeat(200))
	check(play("W".repeat(30)) > -3)


func test_a_return_keeps_the_step_and_wipes_the_streak() -> void:
	play("L".repeat(10))
	check(node.load_state(node.save_state()))
	check_near(node.get_status().average, 0.7)
	check_eq(play("LLLLL"), -1)
	node.resume()
	check_eq(play("LLLLL"), -1)
	check_eq(play("L"), -2)


func test_strength_at_each_step() -> void:
	check_near(next_strength(), 1.0)
	play("WWWWWW")
	check_near(next_strength(), 1.1)
	play("WWWWWW")
	check_near(next_strength(), 1.21)
	node.new_game({})
	play("LLLLLL")
	check_near(next_strength(), 0.909090909)
