extends "company_test.gd"
## The screens by keyboard alone and by gamepad alone.


func test_a_day_by_keyboard_alone() -> void:
	await _play_a_day_by("keyboard")


func test_a_day_by_gamepad_alone() -> void:
	await _play_a_day_by("gamepad")


func test_on_day_one_the_focus_follows_the_advice() -> void:
	player.device = "gamepad"
	await player.found_company("", "normal", 1)
	for job in 2:
		await player.tap("accept")
		await player.mow()
		await player.tap("accept")
	check_sees("The oil is due")
	for press in 3:
		await player.tap("accept")
	check_near(player.mower().care[0].condition, 1.0, 1e-6, "the oil was changed")


func test_the_focus_reaches_every_button_in_every_room() -> void:
	player.device = "gamepad"
	await open_a_grown_company()
	for room in ROOMS:
		check_eq(player.day.get_node("%Tabs").current, room)
		await _reach_every_button(player.day)
		for page: Button in page_buttons().slice(1):
			await player.press(page)
			await _reach_every_button(player.day.get_node("%Room"))
		await player.tap("next_room")
		check(get_viewport().gui_get_focus_owner() != null, "no focus after " + room)


func _reach_every_button(holder: Node) -> void:
	for button: Button in holder.find_children("*", "Button", true, false):
		if button.is_visible_in_tree():
			check(await player.walk_to(button), str(button.get_path()))


func _play_a_day_by(device: String) -> void:
	player.device = device
	await player.found_company("Top Cut", {"mishaps": "hard"}, 1)
	check_eq(player.view.name, "Top Cut")
	check_eq(player.view.dials.mishaps, "hard")
	await player.work(player.view.offers[0])
	var blade: Dictionary = player.mower().parts[0]
	await player.do("shed", blade.desk, blade.id)
	await player.do("self", player.view.body.train)
	await player.end_day()
	check_eq([player.view.day, player.view.stats.jobs], [2, 1])
	check_near(player.mower().parts[0].condition, 1.0)
	await player.quit_to_title()
	await player.continue_company()
	check_eq(player.view.day, 2)
	check_eq(Controls.device, device)
