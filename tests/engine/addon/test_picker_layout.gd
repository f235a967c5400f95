extends "picker_case.gd"


func test_a_narrow_window_scrolls_and_keeps_start_in_view() -> void:
	await open(SEVEN, Vector2i(1920, 1080))
	screen.size = Vector2i(480, 800)
	await frames(6)
	check(Rect2(0, 0, 480, 800).encloses(button("Start").get_global_rect()))
	for each: Button in shown("Button"):
		check(each.get_global_rect().end.x <= 480, str(each.text, each.get_global_rect()))


## The buttons and labels that the window or the scroll cuts off.
func hidden_parts() -> Array:
	var scroll: ScrollContainer = shown("ScrollContainer")[0]
	var is_cut := func(part: Control) -> bool:
		var room := (
			scroll.get_global_rect() if scroll.is_ancestor_of(part) else screen.get_visible_rect()
		)
		return not room.encloses(part.get_global_rect())
	var words := func(part: Control) -> String: return part.text + part.accessibility_name
	return (shown("Button") + shown("Label")).filter(is_cut).map(words)


func test_a_window_of_640_by_360_shows_every_option_in_the_games_theme() -> void:
	await check_every_option_shows(null)


func test_a_window_of_640_by_360_shows_every_option_in_the_pickers_own() -> void:
	var own: Theme = load("res://addons/fairway/picker/theme.tres").duplicate()
	own.default_font_size = 16
	own.default_font = ThemeDB.fallback_font
	await check_every_option_shows(own)


func check_every_option_shows(look: Theme) -> void:
	for path: String in [TWO, "", SEVEN]:
		await open(path, Vector2i(640, 360))
		picker.theme = look
		picker.back_text = "Back"
		for title: String in cards():
			await click(title)
			check(button(title).button_pressed and button("Adapt to me") != null, title)
			check_eq(hidden_parts(), [])
			check(not shown("ScrollContainer")[0].get_v_scroll_bar().visible, title)
		for part: Control in shown("Button") + shown("Label"):
			check(part.get_theme_font_size(&"font_size") >= 11, part.text)


func test_a_tight_picker_still_describes_the_chosen_card_and_grows_back() -> void:
	await open(SEVEN, Vector2i(640, 360))
	await click("Nightmare")
	var description: String = button("Nightmare").accessibility_description
	var other: String = button("Just the story").accessibility_description
	check(description in " ".join(texts()) and other not in texts(), str(texts()))
	screen.size = Vector2i(1280, 720)
	await frames(6)
	check(description in texts() and other in texts(), str(texts()))
	check_eq(" ".join(texts()).count(description), 1)


func test_a_cards_words_stay_on_it_through_a_refresh() -> void:
	await open(SEVEN)
	picker.refresh()
	await frames(6)
	for title: String in cards():
		check_eq(
			button(title).get_node("Content").get_global_rect(), button(title).get_global_rect()
		)
