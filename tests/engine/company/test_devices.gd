extends "company_test.gd"
## The screens by keyboard alone and by gamepad alone, and at every shape of window.

const ROOMS: Array[String] = [
	"phone", "shed", "shop", "self", "bills", "ledger", "clients", "depot"
]


func after_each() -> void:
	TranslationServer.pseudolocalization_enabled = false
	super()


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
	await open_sample(5000)
	for room in ROOMS:
		check_eq(player.day.get_node("%Tabs").current, room)
		for button: Button in player.day.find_children("*", "Button", true, false):
			if button.is_visible_in_tree():
				check(await player.walk_to(button), "%s: %s" % [room, button.get_path()])
		await player.tap("next_room")
		check(get_viewport().gui_get_focus_owner() != null, "no focus after " + room)


func test_the_screens_fit_every_window() -> void:
	await open_sample(5000)
	for size: Vector2i in [Vector2i(1920, 1080), Vector2i(1280, 800), Vector2i(2560, 1080)]:
		get_window().size = size
		await _check_rooms_fit(str(size))
	get_window().size = Vector2i(1280, 720)
	Settings.set_value("ui_scale", Settings.get_range("ui_scale")[1])
	await _check_rooms_fit("the largest scale")


func test_the_screens_fit_longer_words() -> void:
	TranslationServer.pseudolocalization_enabled = true
	await player.open_slots()
	await player.press_named("New")
	_check_fits("the name")
	await player.press_named("Next")
	await player.press_card("custom")
	_check_fits("the difficulty")
	await player.launch()
	await open_sample(5000)
	await _check_rooms_fit("pseudolocalised")
	await player.answer(player.view.offers[0])
	await frames(30)
	_check_fits("a call")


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


func _check_rooms_fit(when: String) -> void:
	await player.settle()
	for room in ROOMS:
		await player.go_to(room)
		await frames(30)
		_check_fits("%s, %s" % [room, when])


## What scrolls may run past the top or bottom, but nothing may run past a side.
func _check_fits(what: String) -> void:
	var window := get_viewport().get_visible_rect().grow(1.0)
	var spills := func(control: Control) -> bool:
		var rect := control.get_global_rect()
		if FocusGuide.scroll_around(control):
			return rect.position.x < window.position.x or rect.end.x > window.end.x
		return (control is Label or control is Button) and not window.encloses(rect)
	var spilt := player.find(spills)
	check(not spilt, "%s: %s" % [what, spilt.get_path() if spilt else ""])
