extends "coop_test.gd"
## What a guest sees of the campaign between jobs.

const ReportedJobs := preload("../company/player/reported_jobs.gd")


func test_a_new_day_brings_a_guest_the_forecast_the_goals_and_the_depot() -> void:
	await _visit_a_rich_company()
	day.backend.company.act("depot/yard")
	day.backend.company.act("end_day")
	await eventually(Overlay.is_any_open)
	var view := day.backend.shown
	var words := words_on(top_overlay())
	check(view.goals[2].text.said() in words and "Day 20" in words, words)
	var building := top_overlay().get_node("%Building")
	check(building.layer("yard").visible and not building.layer("roof").visible)
	await press_pad(JOY_BUTTON_A)
	check(not Overlay.is_any_open())
	await choose("News")
	check_eq(words_on(top_overlay()), words)


func test_a_guest_is_at_the_ending() -> void:
	await _visit_a_rich_company()
	while day.backend.shown.depot.next_stage:
		day.backend.company.act(day.backend.shown.depot.next_stage.buy.id)
	day.backend.company.act("end_day")
	day.job_runner = ReportedJobs.new()
	for offer in day.backend.shown.offers:
		if offer.showpiece == "fairway":
			day.take_job(offer.id)
	await eventually_sees("Invoice")
	for overlay: Overlay in get_tree().get_nodes_in_group(&"overlays"):
		if day.is_ancestor_of(overlay):
			overlay.free()
	await choose("Head home")
	await eventually_sees("The fairway is mown!")
	check(day.backend.shown.ending.guests[0].line.said() in seen())
	await choose("Keep mowing")
	check(not Overlay.is_any_open())


func test_a_guest_has_a_go_at_the_fete_for_their_own_shelf() -> void:
	var guest := await _visit_a_rich_company()
	var button: Button = guest.get_node("%Lobby").get_node("%Stall")
	check(not button.visible)
	while not day.backend.shown.fete.open:
		day.backend.company.act("end_day")
	await eventually(button.is_visible)
	await choose("Close")
	await choose("Fête")
	var records: ClickerRecords = top_overlay().get_child(0).records
	records.keep_prizes(["gnome"])
	check_eq(ClickerRecords.new().get_prizes(), ["gnome"])


func test_a_guest_is_told_which_call_is_a_rush() -> void:
	var guest := await _visit_a_rich_company()
	var is_rush := func(offer: CompanyViews.Offer) -> bool: return offer.rush
	while not day.backend.shown.offers.any(is_rush) and day.backend.shown.day < 60:
		day.backend.company.act("end_day")
	var calls := guest.get_node("%Lobby").get_node("%Calls")
	await eventually(func() -> bool: return "· Rush" in words_on(calls))
	check("· Rush" in words_on(calls))


func _visit_a_rich_company() -> Join:
	var save := FileAccess.get_file_as_string("user://companies/1.json")
	for key: String in ["cash", "opening"]:
		var found := RegEx.create_from_string('"%s":\\s*(\\d+)' % key).search(save)
		var sum := int(found.get_string(1)) + 200_000
		save = save.left(found.get_start(1)) + str(sum) + save.substr(found.get_end(1))
	write_file("user://companies/1.json", save)
	await host_unseen()
	return await enter_lobby(host.door.code)
