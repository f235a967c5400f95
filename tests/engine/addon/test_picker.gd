extends EngineTest

const SEVEN := "res://tests/samples/tuning/seven_levels.toml"
const TWO := "res://tests/samples/tuning/two_levels.toml"

var node: FairwayDifficulty
var picker: FairwayPicker
var screen: SubViewport
var confirmed: Array[FairwayChoice] = []


func after_each() -> void:
	InputMap.load_from_project_settings()
	TranslationServer.set_locale("en")


## A viewport of its own keeps the game's focus guide out of it.
func open(path: String, size := Vector2i(1152, 648)) -> void:
	node = add(FairwayDifficulty.new())
	node.tuning_path = path
	screen = add(SubViewport.new())
	screen.size = size
	screen.notify_mouse_entered()
	picker = FairwayPicker.new()
	picker.difficulty = node
	picker.policies = ["learning", "band", "steady"]
	picker.confirmed.connect(confirmed.append)
	picker.set_anchors_preset(Control.PRESET_FULL_RECT)
	screen.add_child(picker)
	await frames(4)


func shown(type: String) -> Array:
	var is_shown := func(control: Control) -> bool: return control.is_visible_in_tree()
	return picker.find_children("*", type, true, false).filter(is_shown)


func texts() -> Array:
	return shown("Label").map(func(label: Label) -> String: return label.atr(label.text))


func cards() -> Array:
	return (
		shown("Button")
		. map(func(b: Button) -> String: return b.accessibility_name)
		. filter(func(title: String) -> bool: return title != "")
	)


func button(words: String) -> Button:
	for found: Button in shown("Button"):
		if words == (found.text if found.text else found.accessibility_name):
			return found
	return null


func click(words: String) -> void:
	button(words).grab_focus()  # scrolls it into view
	await frames(2)
	for is_down: bool in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.position = button(words).get_global_rect().get_center()
		event.pressed = is_down
		screen.push_input(event)
	await frames(4)


func pad(index: JoyButton) -> void:
	for is_down: bool in [true, false]:
		var event := InputEventJoypadButton.new()
		event.button_index = index
		event.pressed = is_down
		screen.push_input(event)
	await frames(3)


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
	picker.starts_game = false
	picker.set_dial("money", "hard")
	picker.confirm()
	check_eq(confirmed[0].dials, {"money": "hard", "machine": "normal", "mishaps": "normal"})
	check_eq([node.get_dials().label, node.policy], ["Weekend Pro", "band"])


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


func test_a_narrow_window_scrolls_and_keeps_start_in_view() -> void:
	await open(SEVEN, Vector2i(1920, 1080))
	screen.size = Vector2i(480, 800)
	await frames(6)
	check(Rect2(0, 0, 480, 800).encloses(button("Start").get_global_rect()))
	for each: Button in shown("Button"):
		check(each.get_global_rect().end.x <= 480, str(each.text, each.get_global_rect()))


func test_a_cards_words_stay_on_it_through_a_refresh() -> void:
	await open(SEVEN)
	picker.refresh()
	await frames(6)
	for title: String in cards():
		check_eq(
			button(title).get_node("Content").get_global_rect(), button(title).get_global_rect()
		)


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
