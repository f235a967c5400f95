extends "picker_case.gd"


func test_start_begins_the_default_preset_with_the_first_policy() -> void:
	await open(SEVEN)
	check_eq(
		cards().slice(0, 2) + cards().slice(-2),
		["Just the story", "Very easy", "One life", "Custom"]
	)
	await click("Start")
	check_eq(confirmed.size(), 1)
	check_eq(confirmed[0].dials, {"enemies": "normal", "supplies": "normal"})
	check_eq([node.get_dials().preset, node.get_status().policy], ["normal", "learning"])


func test_a_preset_decides_its_director_and_the_players_wish_comes_back() -> void:
	await open(SEVEN)
	await click("Just the story")
	check(button("Adapt to me").disabled and not picker.get_choice().adaptive)
	await click("Nightmare")
	check(picker.get_choice().adaptive and button("Reacts quickly").disabled)
	await click("Start")
	check_eq([node.get_status().target, node.get_status().policy], [0.4, "steady"])
	await click("Easy")
	check_eq(picker.get_choice().policy, "learning")


func test_custom_sets_each_dial_and_reads_as_the_game_will() -> void:
	await open(SEVEN)
	await click("Veteran")
	await click("Custom")
	await click("Story")
	await click("Adapt to me")
	await click("Start")
	check_eq([node.get_dial("enemies", "damage"), node.get_dial("supplies", "potions")], [0.2, 2])
	check(node.get_dials().label in texts(), str(texts()))
	check("Damage: ×0.2" in texts())
	check_eq([confirmed[0].preset, node.get_status().adaptive], ["", false])


func test_a_tuning_without_dials_has_no_custom() -> void:
	await open(TWO)
	check_eq(cards(), ["Stroll", "Sprint"])
	await click("Sprint")
	await click("Start")
	check_eq(node.get_dials().label, "Sprint")


func test_a_game_may_start_itself() -> void:
	await open("")
	node.policy = "steady"
	picker.starts_game = false
	picker.set_dial("money", "hard")
	picker.confirm()
	check_eq(confirmed[0].dials, {"money": "hard", "machine": "normal", "mishaps": "normal"})
	check_eq([node.get_dials().label, node.policy], ["Weekend Pro", "steady"])


func test_it_shows_the_aim_of_each_preset_and_mix() -> void:
	await open("res://tests/samples/tuning/format_2.toml")
	var aims := func(percent: int) -> bool: return "win %d%% of" % percent in " ".join(texts())
	check(aims.call(70))
	await click("Breeze")
	check(aims.call(84))
	picker.set_dial("sea", "storm")
	check(aims.call(72), str(texts()))
	picker.confirm()
	check_eq([confirmed[0].target, node.get_status().target], [0.72, 0.72])


func test_a_gamepad_reaches_every_button() -> void:
	await open(SEVEN)
	picker.back_text = "Back"
	picker.select_preset("")
	await frames(4)
	var reached: Array[Control] = [screen.gui_get_focus_owner()]
	check_eq(reached[0], button("Normal"))
	for from in reached:
		for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
			var next := from.find_valid_focus_neighbor(side)
			if next and next not in reached:
				reached.append(next)
	for each: Button in shown("Button"):
		check(each in reached, each.text + each.accessibility_name)


func test_a_and_b_work_once_whether_or_not_the_input_map_has_them() -> void:
	await open(TWO)
	picker.back_text = "Back"
	var backs: Array[bool] = []
	picker.canceled.connect(backs.append.bind(true))
	for adaptive: bool in [false, true]:
		button("Adapt to me").grab_focus()
		await pad(JOY_BUTTON_A)
		check_eq(picker.get_choice().adaptive, adaptive)
		await pad(JOY_BUTTON_B)
		InputMap.action_erase_events(&"ui_accept")
		InputMap.action_erase_events(&"ui_cancel")
	button("Sprint").grab_focus()
	await pad(JOY_BUTTON_A)
	await pad(JOY_BUTTON_A)
	check(button("Sprint").button_pressed and not button("Stroll").button_pressed)
	check_eq(backs.size(), 2)


func test_it_follows_a_change_of_language() -> void:
	await open(SEVEN)
	picker.set_dial("enemies", "easy")
	var french := Translation.new()
	french.locale = "fr"
	var words := {
		"Custom: {mix}": "Sur mesure : {mix}",
		"Enemies": "Ennemis",
		"Easy": "Facile",
		"Damage": "Dégâts",
		"Choose your difficulty": "Difficulté",
	}
	for english: String in words:
		french.add_message(english, words[english])
	TranslationServer.add_translation(french)
	TranslationServer.set_locale("fr")
	await frames(2)
	for text: String in [
		"Sur mesure : Ennemis Facile · Supplies Normal", "Dégâts: ×0.7", "Facile", "Difficulté"
	]:
		check(text in texts(), text)
	TranslationServer.remove_translation(french)


func test_a_theme_restyles_one_part_and_the_rest_follows_the_game() -> void:
	await open(TWO)
	var box := StyleBoxFlat.new()
	picker.theme = Theme.new()
	picker.theme.set_stylebox(&"normal", &"FairwayPickerCard", box)
	await frames(3)
	check_eq(button("Stroll").get_theme_stylebox(&"normal"), box)
	var games := ThemeDB.get_project_theme().get_stylebox(&"normal", &"Button")
	picker.add_button("More")
	check(button("More").get_theme_stylebox(&"normal") == games)


func test_mistakes_are_named_and_change_nothing() -> void:
	await open(TWO)
	expect_error("no preset 'jog'")
	picker.select_preset("jog")
	expect_error("cannot set 'legs'")
	picker.set_dial("legs", "sprint")
	check_eq(picker.get_choice().preset, "stroll")
	node.tuning_path = "res://missing.toml"
	expect_error("cannot be read")
	picker.refresh()
	picker.confirm()
	check(button("Start").disabled and confirmed.is_empty())
