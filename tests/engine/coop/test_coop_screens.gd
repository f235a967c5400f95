extends "coop_test.gd"

const _LONG_NAME := "WWWWWWWWWWWWWWWW"


func test_every_page_fits_every_window_and_the_dpad_reaches_it_all() -> void:
	await _visit_the_pages([_check_layouts, _check_reach])


func test_every_page_fits_with_longer_words_at_the_largest_scale() -> void:
	Settings.set_value("ui_scale", Settings.get_range("ui_scale")[1])
	await _visit_the_pages([_check_with_longer_words])


func test_a_gamepad_alone_can_start_hosting() -> void:
	await open_hosting_page()
	for button: JoyButton in [JOY_BUTTON_A, JOY_BUTTON_A, JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_A]:
		await press_pad(button)
	for button: JoyButton in [JOY_BUTTON_B, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_RIGHT]:
		await press_pad(button)
	await press_pad(JOY_BUTTON_A)
	check(host.is_hosting())
	check_eq(host.door.roster.host_name, "Ab")


func test_the_host_can_remove_a_guest_and_is_shown_a_new_code() -> void:
	await open_hosting_page()
	host.start("Hana", LOOPBACK, port)
	var visit := await seat_unseen("Ada")
	var page := top_overlay()
	var code: String = page.get_node("%Code").text
	page.get_node("%Seats").get_child(1).get_node("%Remove").grab_focus()
	await press(KEY_ENTER)
	await choose("Remove")
	await eventually(func() -> bool: return not visit.link.is_open())
	check(page.get_node("%Code").text != code)
	check(focused() != null and page.is_ancestor_of(focused()))


func test_names_stay_text() -> void:
	await open_hosting_page()
	host.start("Back", LOOPBACK, port)
	await seat_unseen("[b]{name}\u202e\n%s[/b] and so on")
	check_eq(host.door.roster.guests[0].name, "[b]{name} %s[/b]")
	check("[b]{name} %s[/b] is here." in seen(), seen())
	for label: Label in top_overlay().find_children("Name", "Label", true, false):
		check(not label.can_auto_translate())


func test_a_suggestion_reaches_the_host_and_spends_nothing() -> void:
	await open_hosting_page()
	host.start("Hana", LOOPBACK, port)
	var visit := await seat_unseen("Ada")
	var before := day.backend.view.duplicate(true)
	visit.suggest(true, visit.books.bills[0].id)
	await eventually_sees("Ada suggests paying this bill: Broken window (Captain Reyes)")
	visit.suggest(false, visit.books.offers[0].id)
	await eventually_sees("Ada suggests mowing for Captain Reyes.")
	check_eq(day.backend.company.get_view(), before)
	day.backend.company.act(before.bills[0].actions[0].id)
	await eventually(func() -> bool: return visit.books.cash == before.cash - before.bills[0].owed)


func _check_with_longer_words(screen: Node) -> void:
	# Only for the moment, since the test finds its buttons by their English.
	_lengthen_words(true)
	await _check_layouts(screen)
	_lengthen_words(false)


func _lengthen_words(longer: bool) -> void:
	TranslationServer.pseudolocalization_enabled = longer
	get_tree().root.propagate_notification(NOTIFICATION_TRANSLATION_CHANGED)
	if is_instance_valid(host):
		host.changed.emit()
	if get_tree().current_scene is Join:
		get_tree().current_scene.visit.changed.emit()


func _inspect(screen: Node, inspections: Array) -> void:
	await frames(3)
	for inspection: Callable in inspections:
		await inspection.call(screen)


func _visit_the_pages(inspections: Array) -> void:
	await open_hosting_page()
	var page := top_overlay()
	await choose("Start hosting")
	await _inspect(page, inspections)
	page.get_node("%Name").grab_focus()
	await press_pad(JOY_BUTTON_A)
	await _inspect(top_overlay(), inspections)
	await choose("Done")
	page.get_node("%Name").text = _LONG_NAME
	await choose("Start hosting")
	var guests: Array[Visit] = []
	for seat in 3:
		guests.append(await seat_unseen(_LONG_NAME))
	await _inspect(page, inspections)
	await choose("Back to work")
	await _inspect(day, inspections.filter(func(it: Callable) -> bool: return it != _check_reach))
	for visit in guests:
		visit.free()

	await _inspect(await go("coop/join.tscn"), inspections)
	await host_unseen()
	await look_for("K7M")
	await _inspect(get_tree().current_scene, inspections)
	await seat_unseen(_LONG_NAME)
	var guest := await look_for(host.door.code)
	await eventually_sees("Day 16")
	await _inspect(guest, inspections)
	await choose("Join")
	await eventually_sees("Suggest a job")
	await _inspect(guest, inspections)
