extends "company_test.gd"
## The rooms at home, and what goes wrong in them.


func test_a_haggle_changes_the_price_or_loses_the_client() -> void:
	await open_sample()
	var outcomes := {}
	while outcomes.size() < 2 and player.view.day < 30 and not player.problems:
		for offer: Dictionary in player.view.offers:
			var bold: Dictionary = offer.haggles[1]
			if not bold.available:
				continue
			await player.answer(offer)
			await player.press_card(bold.id)
			var still_there := player.named("Take") != null
			outcomes[still_there] = true
			if still_there:
				check_sees("Take the job for $%d" % bold.pay)
			await player.press_named("HangUp")
			check_eq(player.card(offer.id) != null, still_there)
		await player.end_day()
	check_eq(outcomes.size(), 2)


func test_an_abandoned_job_pays_nothing_and_the_offer_stays() -> void:
	await player.found_company("", "normal", 1)
	var before := player.view
	await player.answer(before.offers[0])
	await player.press_named("Take")
	check(not player.day.is_home())
	await player.abandon_job()
	check(player.reviews[0].abandoned)
	check_eq(player.view.cash, before.cash)
	check(player.card(before.offers[0].id) != null)


func test_the_kitchen_and_the_lawn_each_have_their_own_music() -> void:
	await player.found_company("", "normal", 1)
	check_eq(Sounds.music.cue, "kitchen")
	await player.answer(player.view.offers[0])
	await player.press_named("Take")
	check_eq([Sounds.music.cue, Sounds.music.level], ["spring", 0.7])
	await player.abandon_job()
	check_eq(Sounds.music.cue, "kitchen")


func test_another_runner_sets_the_crew() -> void:
	await player.found_company("", "normal", 1)
	var offer: Dictionary = player.view.offers[0]
	player.jobs.size_of_crew = 3
	await player.answer(offer)
	await player.press_named("Take")
	check_eq(player.jobs.scene.job.crew, 3)
	check(player.jobs.scene.job.area_m2 > offer.area_m2 * 1.5)


func test_the_phone_shows_the_price_that_the_crew_is_paid() -> void:
	await open_sample()
	var alone: int = player.view.offers[0].price
	await player.answer(player.view.offers[0])
	player.jobs.size_of_crew = 3
	player.day.backend.company.set_crew(3)
	var together: int = player.view.offers[0].price
	check(together > alone * 1.5)
	check_sees("Take it for $%d, as a crew of 3" % together)
	await player.press_named("HangUp")
	check_sees("for your crew of 3")
	check_sees("$%d" % together)
	await player.answer(player.view.offers[0])
	await player.press_named("Take")
	check_eq(player.jobs.scene.job.price, together)


func test_a_company_played_in_another_window_is_kept_and_the_player_told() -> void:
	await open_sample()
	var other: CompanyBackend = add(load("res://godot_project/company/backend.tscn").instantiate())
	other.company.open_company("1")
	other.act(other.shown.end_day)
	await player.do("phone", player.view.demand.flyers)
	check_sees("another window")
	check_eq(other.company.list_slots().size(), 2)


func test_unpaid_bills_cut_the_power_until_they_are_dealt_with() -> void:
	await player.found_company("", "hard", 1)
	while not player.view.power_off and player.view.day < 40 and not player.problems:
		await player.end_day()
	check_sees("The power is off")
	var bill: Dictionary = player.view.bills[0]
	await player.do("bills", bill.actions[2])
	check(player.view.bills[0].owed < bill.owed, "worked off")
	check_sees("You worked off")
	for overdue: Dictionary in player.view.bills:
		await player.press_card(overdue.actions[1].id)
	check(player.view.bills.all(func(it: Dictionary) -> bool: return it.in_instalments))
	await player.go_to("phone")
	check_eq(player.sees("The power is off"), player.view.power_off)


func test_five_hundred_bills_come_a_page_at_a_time_and_the_last_can_be_paid() -> void:
	player.device = "gamepad"
	await open_sample(5000, 490)
	await player.go_to("bills")
	check_sees("1 to 8 of 500")
	check(player.day.find_children("*", "", true, false).size() < 1000, "only one page is built")
	await player.press_named("Earlier")
	check_sees("497 to 500 of 500")
	for paid in 4:
		await player.press_card(player.view.bills[-1].actions[0].id)
	check_sees("489 to 496 of 496")


func test_a_used_mower_is_looked_over_bought_and_sold() -> void:
	await open_sample(5000)
	var listing: Dictionary = player.view.shop.used[0]
	await player.do("shop", listing.actions[1], listing.id)
	check_sees(CompanyText.say(player.view.shop.used[0].fault))
	await player.buy(player.view.shop.used[0])
	check_eq(player.mower().model, listing.model)
	var sale: Dictionary = player.mower().actions[-1]
	await player.do("shed", sale)
	await player.press_named("No")
	check_eq(player.view.mowers.size(), 2)
	await player.press_card(sale.id)
	await player.press_named("Yes")
	check_eq(player.view.mowers.size(), 1)
	check_sees("Grandma's Mower")


func test_a_failed_save_is_shown_and_leaving_asks_first() -> void:
	await open_sample()
	# A file in the folder's place makes the write fail, for any user.
	DirAccess.rename_absolute(SAVES, SAVES + "-away")
	FileAccess.open(SAVES, FileAccess.WRITE).close()
	await player.end_day()
	check_sees("Not saved")
	await player.quit_to_title()
	check_sees("The game is not saved")
	await player.press_named("No")
	check_eq(player.view.day, 17)
	DirAccess.remove_absolute(SAVES)
	DirAccess.rename_absolute(SAVES + "-away", SAVES)
	await player.press_named("RetrySave")
	check(not player.sees("Not saved"))
	await player.quit_to_title()
	await player.continue_company()
	check_eq(player.view.day, 17)


func test_news_of_a_stage_leaves_the_depot_in_view() -> void:
	await open_sample(200_000)
	await player.go_to("depot")
	await player.press_card(player.view.depot.next_stage.id)
	await frames(30)
	var building := player.day.find_child("Building", true, false) as Control
	var toast := player.named("Toasts")
	check(toast.global_position.y > building.get_global_rect().get_center().y)


func test_the_invoice_rounds_a_score_as_the_finished_lawn_does() -> void:
	await open_a_grown_company()
	player.jobs.result.feat = 0.876
	await player.answer(player.offer_of("fairway"))
	await player.press_named("Take")
	check_sees(" · " + JobHud.percent(0.876))
	check_eq(JobHud.percent(0.876), "87%")


func test_the_pause_menu_explains_this_company() -> void:
	await open_sample()
	await player.press_named("Menu")
	await player.press_named("Explain")
	check_sees("Made a little harder")
	await player.tap("next_room")
	check_sees("Groundskeeper")
