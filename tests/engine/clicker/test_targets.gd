extends ClickerTest


func test_a_hit_does_not_restart_the_spawn_timer() -> void:
	await start_game("linear")
	var spawn_frames: Array[int] = []
	waves.spawned.connect(
		func(_new: Array) -> void: spawn_frames.append(Engine.get_process_frames())
	)
	for wait: int in [5, 40, 20, 0]:
		await next_target()
		await frames(wait)
		await hit(1)
	check_eq(score(), 4)
	for index in 3:
		check_near(spawn_frames[index + 1] - spawn_frames[index], 90, 1, "1500 ms at 60 Hz")


func test_a_target_scores_once() -> void:
	await start_game()
	var target := await next_target()
	for repeat in 4:
		click(target.global_position)
		click(target.global_position)
		await frames(2)
	check_eq(score(), 1)
	check_eq(verdict().percent, 100)


func test_a_fading_target_scores_nothing() -> void:
	await start_game()
	var target := await next_target()
	await target.resolved
	check_near(target.age, 1.0, 0.02)
	await frames(15)
	click(target.global_position)
	check_eq(score(), 0)
	await frames(5)
	check(not is_instance_valid(target), "the fade takes 300 ms")


func test_targets_never_overlap_or_lie_under_the_hud() -> void:
	await start_game("classic", "off")
	difficulty.set_score(300)
	var covers := [clicker.get_node("%Hud"), clicker.find_child("StatusBar")]
	for spawn in 30:
		var targets: Array = await waves.spawned
		check_eq(targets.size(), 3)
		for target: ClickerTarget in targets:
			var box := Rect2(target.position, Vector2.ZERO).grow(target.radius)
			check(Rect2(0, 0, 800, 500).encloses(box), "inside the field")
			for cover: Control in covers:
				check(not cover.get_global_rect().intersects(field.get_global_transform() * box))
			for other in field.get_live_targets():
				var gap := (
					other.position.distance_to(target.position) - other.radius - target.radius
				)
				check(other == target or gap > 0.0, "no overlap")


func test_a_full_field_takes_no_more_targets() -> void:
	await open_game()
	for attempt in 20:
		field.add_target(200.0, Color.RED, 9.0)
	var targets := field.get_live_targets()
	check(targets.size() >= 2 and targets.size() <= 8)
	for target in targets:
		for other in targets:
			check(other == target or other.position.distance_to(target.position) >= 200.0)


func test_a_stray_click_costs_accuracy_but_no_score() -> void:
	await start_game()
	await next_target()
	click(field.global_position + Vector2(4, 4))
	await frames(30)
	await hit(1)
	check_eq(score(), 1)
	check_eq(verdict().percent, 50)
	check_near(clicker.scorecard.get_reaction_ms(), 500.0, 40.0)


func test_a_new_level_shows_its_banner_for_two_seconds_and_its_colour() -> void:
	await start_game()
	await hit(10)
	var banner: Label = clicker.get_node("%Banner")
	check_eq(banner.text, "Level 2!")
	check_eq(field.color, Color("8BC34A"))
	await frames(115)
	check(banner.visible)
	await frames(10)
	check(not banner.visible)
	check_eq((await next_target()).color, Color("8BC34A"))


func test_a_wrong_arrow_locks_the_arrows_for_a_moment() -> void:
	await start_game()
	var target := await next_target()
	target.direction = Vector2i.LEFT
	await press(KEY_RIGHT)
	await press(KEY_LEFT)
	check_eq(score(), 0)
	await frames(22)
	await press(KEY_A)
	check_eq(score(), 1)


func test_a_flick_of_the_stick_is_one_press() -> void:
	await start_game()
	(await next_target()).direction = Vector2i.UP
	for value: float in [-0.3, -0.8, -0.9, -1.0, -0.75, 0.0]:
		tilt(JOY_AXIS_LEFT_Y, value)
	check_eq([score(), clicker.scorecard.strays], [1, 0])
