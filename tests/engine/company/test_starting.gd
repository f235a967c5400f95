extends "company_test.gd"
## The slots and the new-game pages.

const MIX := {"money": "hard", "machine": "relaxed", "mishaps": "normal"}
const LABEL := "Custom: Money Hard · Machine Relaxed · Mishaps Normal"


func test_d1_the_slot_and_the_bills_show_a_custom_mix() -> void:
	await player.found_company("Mixed", MIX, 1)
	check_eq(player.view.dials, MIX)
	await player.go_to("bills")
	check_sees("30% more on your Money setting")
	await player.quit_to_title()
	await player.open_slots()
	check(LABEL in player.texts(), str(player.texts()))


func test_only_custom_reveals_the_dials_and_a_preset_overrides_them() -> void:
	await player.open_slots()
	await player.press_named("New")
	await player.press_named("Next")
	check_sees("This choice is final")
	check(not player.named("Dials"))
	await player.choose_difficulty(MIX)
	check_sees(LABEL)
	await player.press_text("What it changes")
	check_sees("×1.3")
	await player.press_named("Close")
	await player.choose_difficulty("hard")
	check(not player.named("Dials"))
	player.device = "gamepad"
	await player.press_text("Waits to be sure")
	await player.press_named("Start")
	await player.begin_day()
	check_eq(player.view.label, "Groundskeeper")
	check_eq(player.view.difficulty.director.policy, "steady")
	check_sees("Adapts to you")


func test_learning_comes_first_and_nothing_before_the_grass_is_jargon() -> void:
	await player.open_slots()
	await player.press_named("New")
	await player.press_named("Next")
	var said := player.texts()
	await player.press_named("Start")
	said += player.texts()
	await player.begin_day()
	await player.answer(player.view.offers[0])
	said += player.texts()
	check_eq(player.view.difficulty.director.policy, "learning")
	var jargon := RegEx.create_from_string(r"(?i)director|adaptive|policy|\bdials?\b|steady|×")
	check_eq(said.filter(func(text: String) -> bool: return jargon.search(text) != null), [])


func test_with_the_director_off_there_is_no_badge() -> void:
	await player.open_slots()
	await player.press_named("New")
	await player.press_named("Next")
	await player.press_named("Director")
	await player.press_named("Start")
	await player.begin_day()
	check(not player.view.adaptive)
	check(not player.sees("Adapts to you"))


func test_a_blank_name_goes_no_further() -> void:
	player.device = "keyboard"
	await player.open_slots()
	await player.press_named("New")
	await player.type("   ")
	await player.tap("accept")
	check(player.named("Next").disabled)


func test_a_name_is_only_text() -> void:
	for company_name: String in ["[b]{day}%s ../é", "Delete"]:
		await player.found_company(company_name, "normal", 1)
		check_eq(player.view.name, company_name)
		await player.quit_to_title()
		await player.open_slots()
		check_eq(player.named("Name").text, company_name)
		check(not player.named("Name").can_auto_translate())
		await player.press_named("Delete")
		check_sees("“%s” will be gone" % company_name)
		await player.press_named("Yes")
		await player.press_named("Back")


func test_deleting_asks_first() -> void:
	write_save("1.json", FileAccess.get_file_as_string(SAMPLE))
	await player.open_slots()
	await player.press_named("Delete")
	await player.press_named("No")
	check_sees("Sample & Sons")
	await player.press_named("Delete")
	await player.press_named("Yes")
	check(not player.sees("Sample & Sons"))
	check(not FileAccess.file_exists(SAVES + "/1.json"))


func test_a_damaged_save_is_named_and_its_last_good_copy_restored() -> void:
	var whole := FileAccess.get_file_as_string(SAMPLE)
	write_save("1.bak", whole)
	write_save("1.json", whole.left(500))
	await player.open_slots()
	check("Sample & Sons" in player.named("Problem").text)
	await player.press_named("Open")
	check_sees("good copy from day 16")
	await player.press_named("Yes")
	await player.press_named("Open")
	await player.begin_day()
	check_eq(player.view.day, 16)


func test_a_save_folder_that_cannot_be_read_is_not_shown_as_empty() -> void:
	DirAccess.remove_absolute(SAVES)
	FileAccess.open(SAVES, FileAccess.WRITE).store_string("in the folder's place")
	await player.open_slots()
	check_sees("Your saves cannot be read")
	check(not player.named("Delete") and not player.named("Host") and not player.named("Empty"))
	DirAccess.remove_absolute(SAVES)


func test_a_newer_save_is_reported_and_left_alone() -> void:
	var newer := '{"format": 99, "name": "Tomorrow"}'
	write_save("1.json", newer)
	await player.open_slots()
	await player.press_named("Open")
	check_sees("Tomorrow")
	check_sees("newer")
	await player.press_named("Yes")
	check(not player.day)
	check_eq(FileAccess.get_file_as_string(SAVES + "/1.json"), newer)
