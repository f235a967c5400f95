extends "company_test.gd"
## What the campaign adds as it goes: the depot, goals, the diary, clients and the ending.


func before_each() -> void:
	await super()
	player.device = "gamepad"


func test_each_stage_of_the_depot_adds_to_the_picture() -> void:
	await open_sample(200_000)
	await player.go_to("depot")
	var building := player.named("Building")
	check_sees("FOR SALE")
	for id: String in ["yard", "van", "roof", "store", "garage", "tearoom", "bothy", "sign"]:
		check(not building.layer(id).visible, id)
		await player.build(_stage(id))
		check(building.layer(id).visible, id)
	check(not building.layer("workshop").visible and not building.layer("office").visible)
	check_eq(building.get_node("Board").text, "Sample & Sons")


func test_a_fork_asks_first_and_then_takes_the_other_side_away() -> void:
	await open_sample(200_000)
	for id: String in ["yard", "roof"]:
		await player.build(_stage(id))
	await player.press_card("store")
	check_sees("Instead of: The workshop")
	await player.tap("back")
	check(not _stage("store").owned and player.card("workshop") != null)
	await player.build(_stage("store"))
	check(_stage("store").owned and not player.sees("The workshop"))


func test_a_rush_call_says_so_and_the_clock_can_be_turned_down() -> void:
	await open_a_grown_company()
	var is_rush := func(offer: Dictionary) -> bool: return offer.rush
	while not player.view.offers.any(is_rush) and player.view.day < 60:
		await player.end_day()
	var offer: Dictionary = player.view.offers.filter(is_rush)[0]
	await player.answer(offer)
	check_sees("Rush: done within")
	check_sees(CompanyWords.signed_money(offer.rush_pay))
	await player.press_card("unhurry/%d" % offer.id)
	check_sees("Take all the time you like")
	check_sees("Take the job for " + CompanyWords.money(offer.price - offer.rush_pay))
	await player.mow()
	check(not player.sees("Took "))


func test_the_fairway_gathers_the_households_and_play_goes_on() -> void:
	await open_a_grown_company()
	await player.work(player.offer_of("fairway"))
	check_sees("The fairway is mown!")
	var guests: Array = player.view.ending.guests
	check(guests.size() > 5)
	for index in guests.size():
		await player.walk_to(player.named("Guests").get_child(index))
		check_sees(CompanyText.say(guests[index].line))
	await player.press_text("Keep mowing")
	await player.end_day()
	await player.work(player.view.offers[0])
	check(not Overlay.is_any_open(), "the ending comes once")
	await player.go_to("diary", "ShowGoals")
	check_sees("Win gold in every garden")


func test_goals_furnish_the_kitchen_and_a_hat_can_be_worn() -> void:
	await player.found_company("", "relaxed", 1)
	skip_the_mowing()
	check(not player.named("Teapot"))
	var announced := 0
	while player.view.stats.jobs < 4 and not player.problems:
		if not player.view.jobs_left:
			await player.end_day()
		await player.answer(player.view.offers[0])
		await player.mow()
		announced += "".join(player.texts()).count("Goal met")
		await player.press_named("Continue")
	check_eq(announced, 2)
	check(player.named("Teapot") != null)
	await player.go_to("self", "ShowHats")
	var worn: String = player.view.hat
	await player.press_card("cap")
	check(player.view.hat != worn)
	check_eq(player.named("Hat").texture, CompanyArt.picture("hats/" + player.view.hat))


func test_the_forecast_comes_true_in_the_rooms() -> void:
	await open_sample()
	var forecast: Array = player.view.forecast
	await player.go_to("diary")
	check_eq(player.named("Third").get_node("Words/What").text, forecast[2].label)
	for ahead: Dictionary in forecast:
		await player.end_day()
		check_eq(player.named("Sky").texture, CompanyArt.weather(ahead.id))
		check(ahead.season in player.named("Curtains").texture.resource_path)


func sign_a_contract() -> Dictionary:
	await open_a_grown_company()
	while not player.view.contracts.list and not player.problems:
		await player.end_day()
	var contract: Dictionary = player.view.contracts.list[0]
	await player.do("diary", contract.sign, null, "ShowContracts")
	return contract


func test_a_contract_is_signed_and_mown_on_the_round() -> void:
	var contract := await sign_a_contract()
	check_sees("0 of %d" % contract.visits)
	await player.end_day()
	await player.press_named("News")
	check_sees("On your round you mowed for " + contract.client)


func test_a_call_from_a_client_under_contract_is_marked() -> void:
	var contract := await sign_a_contract()
	await player.answer(player.offer_of(contract.household))
	check_sees("A visit under your contract")


func test_a_tool_is_bought_and_hangs_in_the_shed() -> void:
	await open_sample(5000)
	await player.go_to("shed")
	check(not player.named("Strimmer"))
	await player.do("shed", player.view.tools[0].actions[0], "strimmer", "ShowTools")
	check(player.named("Strimmer") != null)


func test_the_apprentice_sees_to_a_routine_call_unasked() -> void:
	write_save("1.json", FileAccess.get_file_as_string(SAMPLE.replace("format-1", "format-2")))
	await player.continue_company()
	skip_the_mowing()
	var is_left := func(offer: Dictionary) -> bool: return not offer.seen_to.is_empty()
	while not player.view.offers.any(is_left) and player.view.day < 90 and not player.problems:
		await player.work(player.view.offers[0])
		await player.end_day()
	var mown: int = player.view.apprentice.jobs
	check_sees("Robin will go this evening")
	await player.end_day()
	check(player.view.apprentice.jobs > mown)
	await player.press_named("News")
	check_sees("Robin mowed for")
	await player.press_named("Continue")
	await player.go_to("depot", "ShowApprentice")
	check_sees("Mastered: ")


func test_a_call_shows_the_standards_and_a_portrait_opens_the_story() -> void:
	await player.found_company("", "normal", 1)
	skip_the_mowing()
	var offer: Dictionary = player.view.offers[0]
	check_sees("At least %d%% cut" % roundi(offer.standards.coverage * 100))
	await player.answer(offer)
	check_sees("Tufts are")
	await player.mow()
	await player.press_named("Continue")
	await player.go_to("clients")
	await player.press_card("grandma")
	check_sees("Their story: 1 of")
	check_sees(CompanyText.say(player.reviews[0].story))


func test_the_review_gives_the_patterns_match_as_the_lawn_did() -> void:
	await open_a_grown_company()
	player.jobs.result.pattern = 0.879
	var has_pattern := func(offer: Dictionary) -> bool: return not offer.pattern.is_empty()
	while not player.view.offers.any(has_pattern) and not player.problems:
		await player.end_day()
	await player.answer(player.view.offers.filter(has_pattern)[0])
	await player.mow()
	check_sees(JobHud.percent(0.879) + " match")


func test_training_is_not_offered_when_it_can_do_nothing() -> void:
	await player.found_company("", "relaxed", 1)
	skip_the_mowing()
	await player.go_to("self")
	check(player.card("train") != null)
	var company := player.day.backend.company
	while player.view.body.can_gain and player.view.day < 40:
		company.start_job(player.view.offers[0].id, 1)
		company.finish_job(player.jobs.result)
		company.act("train")
		company.act("end_day")
	check(not player.card("train"))
	check_sees(CompanyText.say(player.view.body.train.why))


func test_a_prize_from_the_stall_comes_home() -> void:
	await player.found_company("", "relaxed", 1)
	await player.go_to("diary")
	check(not player.named("Fete"))
	while not player.view.fete.open and not player.problems:
		await player.end_day()
	await player.go_to("diary")
	await player.press_named("Fete")
	var stall: Overlay = player.front()
	stall.emit_signal("played", {"hits": 30, "misses": 5, "strays": 0, "best_streak": 8})
	stall.close()
	await player.go_to("phone")
	check_eq(player.named("Prizes").get_child(0).texture, CompanyArt.prize("coconut"))


func test_everything_that_the_company_names_has_a_picture_of_its_own() -> void:
	await open_sample()
	var view := player.day.backend.shown
	var paths := ["people/apprentice"]
	for household in view.households:
		paths += ["people/" + household.id, "keepsakes/" + household.keepsake.id]
	for kit in view.tools:
		paths.append("tools/" + kit.id)
	for reward in view.rewards:
		if reward.kind != "paint":
			paths.append(("hats/" if reward.kind == "hat" else "kitchen/") + reward.id)
		if reward.kind == "kitchen":
			check(player.named("Things").has_node(reward.id.to_pascal_case()), reward.id)
	for path: String in paths:
		check(CompanyArt.picture(path).resource_path.ends_with(path + ".svg"), path)
	check(player.named("Keepsakes").get_child_count() >= view.households.size())


func test_no_window_crops_the_left_of_the_kitchen() -> void:
	await open_sample()
	for window: Vector2i in [Vector2i(1024, 768), Vector2i(1000, 1000), Vector2i(1280, 720)]:
		get_window().size = window
		await frames(4)
		check(player.named("Curtains").global_position.x >= 0.0, str(window))


func _stage(id: String) -> Dictionary:
	return player.view.depot.stages.filter(func(it: Dictionary) -> bool: return it.id == id)[0]
