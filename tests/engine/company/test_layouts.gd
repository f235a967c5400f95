extends "company_test.gd"
## Every screen of the company and of a job, in every shape of window and with longer words.

const Layout := preload("../interface/layout.gd")


func before_each() -> void:
	await super()
	Settings.set_value("reduced_motion", true)
	Settings.set_value("gauges", "on")


func after_each() -> void:
	TranslationServer.pseudolocalization_enabled = false
	super()


func test_the_screens_fit_every_window() -> void:
	await _visit_every_screen()


func test_all_text_is_translated_and_still_fits_at_the_largest_scale() -> void:
	TranslationServer.pseudolocalization_enabled = true
	Settings.set_value("ui_scale", Settings.get_range("ui_scale")[1])
	await _visit_every_screen()


func _visit_every_screen() -> void:
	await player.open_slots()
	await player.press_named("New")
	await _inspect()
	await player.press_named("Next")
	await _inspect()
	await player.choose_difficulty({})
	await _inspect()
	await player.press_text("What it changes")
	await _inspect()
	await player.launch()
	await open_a_grown_company()
	await player.answer(player.offer_of("fairway"))
	await _inspect_then("Take")
	await _inspect_then("Continue")
	await _inspect_then("Continue")
	player.jobs = Owner.DrivenJobs.new()
	await player.end_day()
	for room in ROOMS:
		await player.go_to(room)
		await _inspect()
		for page: Button in page_buttons():
			if not page.button_pressed:
				await player.press(page)
				await _inspect()
	for room: String in ["clients", "album"]:
		await player.go_to(room)
		await player.press_card("cottage")
		await _inspect_then("Close")
	await player.go_to("shed", "ShowMower")
	await player.press_card("blade")
	await _inspect_then("Close")
	await player.go_to("phone")
	await player.press_named("News")
	await _inspect_then("Continue")
	await _visit_a_job()
	await player.quit_to_title()
	await player.open_slots()
	await _inspect()


func _visit_a_job() -> void:
	await player.answer(player.view.offers[0])
	await _inspect_then("Take")
	var scene := player.jobs.scene
	scene.hud.coach._teaching = true
	scene.hud.announce(tr("That will do. Finish when you like."))
	await frames(8)
	await _inspect()
	var panels := scene.hud.get_node("Screen").get_children()
	for panel: Control in panels:
		for other: Control in panels.slice(panel.get_index() + 1):
			var overlap := panel.get_global_rect().intersects(other.get_global_rect())
			check(not overlap, "%s covers %s" % [other.name, panel.name])
	await player.tap("pause")
	await _inspect()
	await player.press_text("Save and quit")
	await player.open_slots()
	await _inspect_then("Open")
	player.day.job_runner = player.jobs
	await _inspect_then("CarryOn")
	scene = player.jobs.scene
	var mower := AutoMower.new("careless")
	while not scene.sim.finished and scene.sim.seconds() < 900:
		mower.advance(scene.sim, 0)
	scene.move_on()
	await until(player.day.is_home)
	await _inspect_then("Continue")


func _inspect_then(button: String) -> void:
	await _inspect()
	await player.press_named(button)


func _inspect() -> void:
	check_eq(await Layout.faults_in_every_window(player.front()), [])
	if TranslationServer.pseudolocalization_enabled:
		var typed: String = JSON.parse_string(FileAccess.get_file_as_string(SAMPLE)).name
		var english := Layout.untranslated(player.front())
		check_eq(english.filter(func(text: String) -> bool: return text != typed), [])
