extends InterfaceTest

const Layout := preload("layout.gd")
const EXPLANATION := "res://godot_project/menus/explanation.tscn"
const DPAD: Array[JoyButton] = [
	JOY_BUTTON_DPAD_UP, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_DPAD_RIGHT
]


func test_layouts_hold_in_every_window() -> void:
	await _visit_every_screen(_check_layouts)


func test_layouts_hold_with_longer_words_at_the_largest_scale() -> void:
	TranslationServer.pseudolocalization_enabled = true
	Settings.set_value("ui_scale", Settings.get_range("ui_scale")[1])
	await _visit_every_screen(_check_layouts)


func test_the_dpad_reaches_every_control() -> void:
	await _visit_every_screen(_check_reach)


func test_overlays_restore_focus_and_pause_state() -> void:
	await go("clicker/clicker.tscn")
	await press(KEY_ESCAPE)
	await choose("Settings")
	for tab in 12:
		await press(KEY_TAB)
		check(top_overlay().is_ancestor_of(focused()), "the focus stays inside")
	await press(KEY_ESCAPE)
	check(get_tree().paused)
	check_eq(focused().text, "Settings")
	await press(KEY_ESCAPE)
	check(not get_tree().paused)
	check_eq(focused().text, "Start")


func test_a_shared_game_runs_on_under_the_menu() -> void:
	var pause: Pause = add(load("res://godot_project/ui/pause.tscn").instantiate())
	pause.pauses_game = false
	await lose_focus()
	check(not pause.is_open())
	await press_pad(JOY_BUTTON_START)
	await choose("Settings")
	check(top_overlay() is TabbedPage and not get_tree().paused)


func test_the_title_shows_a_message_once() -> void:
	Screens.go_to_title("The [b]host[/b] left.")
	await frames(3)
	check("The [b]host[/b] left." in words_on(top_overlay()))
	await go("menus/title.tscn")
	check(not Overlay.is_any_open())


func test_the_dials_page_marks_the_chosen_levels() -> void:
	var page: TabbedPage = load(EXPLANATION).instantiate()
	page.difficulty = add(FairwayDifficulty.new())
	page.difficulty.new_game({"money": "hard", "machine": "relaxed"})
	var before: String = page.difficulty.save_state()
	add(page)
	await press(KEY_PAGEDOWN)
	var words := words_on(page)
	check("Money\nRelaxed\nNormal\nHard (yours)\nHousehold bills\n×0.7\n×1\n×1.3" in words, words)
	check("Machine\nRelaxed (yours)" in words and "Tax\n20%\n20%\n25%" in words, words)
	check_eq(page.difficulty.save_state(), before)


func test_the_credits_hold_the_licences() -> void:
	var licences := Licences.collect()
	check("MIT" in licences["Fairway"])
	check("Godot Engine contributors" in licences["Godot Engine"])
	check("Python Software Foundation" in licences["python"])
	for component in licences:
		check(licences[component].length() > 20, component)


func test_a_filled_in_template_translates_the_game() -> void:
	var template := FileAccess.get_file_as_string("res://godot_project/locale/fairway.pot")
	var entry := 'msgid "Level {level}"\nmsgstr "%s"'
	var plural := 'stars"\nmsgstr[0] "%s"\nmsgstr[1] "%s"'
	template = template.replace(plural % ["", ""], plural % ["étoile", "étoiles"])
	var header := '"Language: fr\\n"\n"Plural-Forms: nplurals=2; plural=(n > 1);\\n"\n"MIME'
	template = template.replace('"MIME', header)
	write_file("user://fr.po", template.replace(entry % "", entry % "Niveau {level}"))
	var french: Translation = load("user://fr.po")
	var locale := TranslationServer.get_locale()
	TranslationServer.add_translation(french)
	TranslationServer.set_locale("fr")
	check("Niveau 1" in words_on(await go("clicker/clicker.tscn")))
	check_eq(tr_n("−{stars} star", "−{stars} stars", 2), "étoiles")
	TranslationServer.remove_translation(french)
	TranslationServer.set_locale(locale)


func test_the_badge_and_the_explanation_speak_plainly_of_every_policy() -> void:
	var badge: AdaptiveBadge = add(load("res://godot_project/ui/adaptive_badge.tscn").instantiate())
	for policy: String in ["learning", "band", "steady"]:
		var difficulty: FairwayDifficulty = add(FairwayDifficulty.new())
		difficulty.policy = policy
		difficulty.new_game({})
		badge.show_status(difficulty.get_status())
		check_eq(words_on(badge), "Adapts to you\n")
		while difficulty.get_status().step == 0:
			difficulty.begin_encounter()
			difficulty.end_encounter(false)
		badge.show_status(difficulty.get_status())
		check_eq(words_on(badge), "Made a little easier\n")
		var page: TabbedPage = load(EXPLANATION).instantiate()
		page.difficulty = difficulty
		var words := words_on(add(page))
		check("It last made the game easier" in words and "{" not in words, words)
		check_eq("It gets to know you" in words, policy == "learning")
		check(not words.containsn("director"), words)
		page.close()


func _visit_every_screen(inspect: Callable) -> void:
	await inspect.call(await go("menus/title.tscn"))
	for entry: String in ["Settings", "How difficulty works", "Credits"]:
		await choose(entry)
		var page: TabbedPage = top_overlay()
		for tab in page.tabs.get_tab_count():
			page.tabs.current_tab = tab
			page.first_focus.grab_focus()
			await frames(3)
			await inspect.call(page)
		page.close()
	await inspect.call(await go("mower/free_mow.tscn"))
	await inspect.call(await go("clicker/setup.tscn"))
	await choose("More")
	await inspect.call(top_overlay())
	await inspect.call(await go("clicker/clicker.tscn"))
	await choose("Start")
	await press(KEY_ESCAPE)
	await inspect.call(top_overlay())
	await choose("End the run")
	await inspect.call(top_overlay())
	await choose("Play again")
	for target in 30:
		get_tree().current_scene.scorecard.add_hit(0.4)
	get_tree().current_scene.finish(true)
	await frames(3)
	await inspect.call(top_overlay())


func _check_layouts(screen: Node) -> void:
	check_eq(await Layout.faults_in_every_window(screen), [])


## Follows the focus in each direction from every control that it has got to so far.
func _check_reach(screen: Node) -> void:
	var reached: Array[Control] = [focused()]
	var index := 0
	while index < reached.size():
		var from := reached[index]
		index += 1
		# Left and right belong to a slider or a tab bar.
		for button: JoyButton in DPAD.slice(0, 2) if from is Slider or from is TabBar else DPAD:
			from.grab_focus()
			await frames(1)
			var scrolled := -1
			await press_pad(button)
			while from is ReadingPane and focused() == from and from.scroll_vertical != scrolled:
				scrolled = from.scroll_vertical
				await press_pad(button)
			if focused() not in reached:
				reached.append(focused())
	for control: Control in screen.find_children("*", "Control", true, false):
		if control.is_visible_in_tree() and control.focus_mode == Control.FOCUS_ALL:
			check(control in reached, "cannot reach %s" % control.get_path())
