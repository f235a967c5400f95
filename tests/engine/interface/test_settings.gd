extends InterfaceTest


func test_a_slider_applies_at_once_and_is_stored() -> void:
	await _open_tab(1)
	await press(KEY_DOWN)
	await press(KEY_LEFT)
	check_near(Settings.get_value("volume_master"), 0.75)
	check_near(AudioServer.get_bus_volume_linear(0), 0.75 * 0.75, 0.001)
	check_near(JSON.parse_string(FileAccess.get_file_as_string(Settings.PATH)).volume_master, 0.75)


func test_a_gamepad_picks_from_a_list() -> void:
	await _open_tab(4)
	check(Settings.is_assist_on("line_assist", true))
	check(not Settings.is_assist_on("line_assist", false))
	for button: JoyButton in [
		JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A
	]:
		await press_pad(button)
	check(Settings.is_assist_on("line_assist", false))
	await press_pad(JOY_BUTTON_B)
	check_eq(focused().text, "Settings")


func test_every_setting_has_a_row() -> void:
	await _open_tab(0)
	var keys := top_overlay().find_children("*", "HBoxContainer").map(
		func(row: Node) -> Variant: return row.get("key")
	)
	for key: String in Settings.DEFAULTS:
		check(key in keys or key == "bindings", key)


func test_version_1_settings_load_even_as_notepad_saves_them() -> void:
	var sample := FileAccess.get_file_as_string("res://tests/samples/settings-1.json")
	sample = sample.replace('"toggle"', '"Toggle "').replace('"version": 1', '"version": "1"')
	write_file(Settings.PATH, "\ufeff" + sample.replace("\n", "\r\n"))
	Settings.reload()
	check_eq(Settings.load_problem, "")
	check_near(get_window().content_scale_factor, 1.1)
	check_eq(Settings.get_value("bar_mode"), "toggle")
	check_eq(Controls.get_prompt("mow_cord", "keyboard"), "Q")
	check_eq(Controls.get_prompt("mow_tool", "keyboard"), "F", "its own key was given away")


func test_version_2_settings_load() -> void:
	DirAccess.copy_absolute("res://tests/samples/settings-2.json", Settings.PATH)
	Settings.reload()
	check_eq(Settings.load_problem, "")
	check(Settings.get_value("record_playtests") and Settings.get_value("one_press"))


func test_unusable_settings_fall_back_and_are_kept() -> void:
	var files := [
		"",
		"[1]",
		'{"version": 9}',
		'{"version": 1, "ui_scale": 40}',
		'{"version": 1, "vsync": "yes"}',
		'{"version": 1, "bindings": {"pause": {"keyboard": "axis:1:1"}}}',
	]
	for index in files.size():
		Settings.set_value("bar_mode", "toggle")
		await frames(1)
		write_file(Settings.PATH, files[index])
		Settings.reload()
		var kept := "settings.kept-%d.json" % (index + 1)
		check(kept in Settings.load_problem, files[index])
		check_eq(Settings.get_value("bar_mode"), "hold")
		check_eq(FileAccess.get_file_as_string("user://" + kept), files[index])


func test_one_bad_value_costs_only_itself() -> void:
	var sample := FileAccess.get_file_as_string("res://tests/samples/settings-1.json")
	var text := sample.replace("1.1", "40").replace('"key:81"', '"key:81", "gamepad": "kazoo"')
	write_file(Settings.PATH, text)
	Settings.reload()
	check("bindings.mow_cord.gamepad, ui_scale" in Settings.load_problem, Settings.load_problem)
	check_eq(FileAccess.get_file_as_string("user://settings.kept-1.json"), text)
	for launch in 2:
		check_eq([Settings.get_value("ui_scale"), Settings.get_value("bar_mode")], [1.0, "toggle"])
		check_eq(Controls.get_prompt("mow_cord", "keyboard"), "Q")
		Settings.reload()
		check_eq(Settings.load_problem, "", "it is said once")


func test_two_windows_keep_each_others_settings() -> void:
	var other: Node = add(Settings.get_script().new())
	other.set_value("bar_mode", "toggle")
	other.set_value("bindings", {"mow_cord": {"keyboard": "key:%d" % KEY_Z}})
	await frames(1)
	Settings.set_value("one_press", true)
	await _open_tab(2)
	Controls.rebind("mow_fast", "key:%d" % KEY_X)
	await frames(1)
	Settings.reload()
	check_eq([Settings.get_value("bar_mode"), Settings.get_value("one_press")], ["toggle", true])
	check_eq(Settings.get_value("bindings").keys(), ["mow_cord", "mow_fast"])


func test_a_rebinding_keeps_one_made_in_another_window_while_the_table_was_open() -> void:
	await _open_tab(2)
	var other: Node = add(Settings.get_script().new())
	other.set_value("bindings", {"mow_cord": {"keyboard": "key:%d" % KEY_Z}})
	await _capture("mow_fast_keyboard")
	await press(KEY_X)
	await frames(1)
	Settings.reload()
	check_eq(Settings.get_value("bindings").keys(), ["mow_cord", "mow_fast"])


func test_a_setting_that_could_not_be_written_goes_with_the_next() -> void:
	DirAccess.make_dir_absolute(Settings.PATH)
	Settings.set_value("bar_mode", "toggle")
	check("could not be written" in await Settings.save_failed)
	DirAccess.remove_absolute(Settings.PATH)
	write_file(Settings.PATH, '{"version": 1, "bar_mode": "hold"}')
	Settings.set_value("one_press", true)
	await frames(1)
	Settings.reload()
	check_eq(Settings.get_value("bar_mode"), "toggle")


func test_a_bad_value_is_refused() -> void:
	expect_error("bar_mode cannot be sometimes")
	Settings.set_value("bar_mode", "sometimes")
	check_eq(Settings.get_value("bar_mode"), "hold")


func test_rebinding_moves_the_action_and_its_prompt() -> void:
	var prompt: ButtonPrompt = add(load("res://godot_project/ui/button_prompt.tscn").instantiate())
	prompt.action = "mow_cord"
	await _open_tab(2)
	await _capture("mow_cord_keyboard")
	await press(KEY_Z)
	check_eq(words_on(prompt), "Z\n")
	check(not InputMap.event_is_action(InputCode.to_event("key:%d" % KEY_R), "mow_cord"))
	await _capture("mow_cord_gamepad")
	await press_pad(JOY_BUTTON_B)
	check_eq(words_on(prompt), "B\n")
	await choose("Reset the controls")
	check_eq(words_on(prompt), "R\n")


func test_a_conflict_asks_before_it_swaps() -> void:
	await _open_tab(2)
	for answer: Array in [["Cancel", "R", "H"], ["Swap", "H", "R"]]:
		await _capture("mow_cord_keyboard")
		await press(KEY_H)
		check("Show what is left" in words_on(top_overlay()))
		await choose(answer[0])
		check_eq(
			[Controls.get_prompt("mow_cord"), Controls.get_prompt("mow_highlight")], answer.slice(1)
		)


func test_a_spare_key_is_given_up_when_taken() -> void:
	var up := InputCode.to_event("key:%d" % KEY_UP)
	check(InputMap.event_is_action(up, "mow_forward"))
	Controls.rebind("mow_cord", "key:%d" % KEY_UP)
	check(
		InputMap.event_is_action(up, "mow_cord") and not InputMap.event_is_action(up, "mow_forward")
	)


func test_pause_cannot_take_a_key_that_menus_need() -> void:
	await _open_tab(2)
	await _capture("pause_keyboard")
	await press(KEY_ENTER)
	check("needed elsewhere" in words_on(top_overlay()))
	check_eq(Controls.get_prompt("pause"), "Esc")


func test_capturing_gives_up_by_itself() -> void:
	await _open_tab(2)
	await _capture("mow_cord_gamepad")
	await until(func() -> bool: return top_overlay() is TabbedPage, 6.0)
	check_eq(Settings.get_value("bindings"), {})


func test_defaults_can_be_restored() -> void:
	Settings.set_value("reduced_motion", true)
	Controls.rebind("mow_cord", "key:%d" % KEY_Q)
	await _open_tab(0)
	await choose("Restore defaults")
	await choose("Restore")
	check(not Settings.is_motion_reduced())
	check_eq(Controls.get_prompt("mow_cord"), "R")


func _open_tab(index: int) -> void:
	await go("menus/title.tscn")
	await choose("Settings")
	for turn in index:
		await press_pad(JOY_BUTTON_RIGHT_SHOULDER)


func _capture(button: String) -> void:
	top_overlay().find_child(button, true, false).grab_focus()
	await press(KEY_ENTER)
