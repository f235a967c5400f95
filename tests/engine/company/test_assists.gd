extends "company_test.gd"
## Check D4, through the screens: the assists start as the preset says, and change nothing else.


func test_d4_the_assists_start_on_for_relaxed_only() -> void:
	for preset: String in ["relaxed", "normal", "hard"]:
		await player.found_company("", preset, 1)
		await _start_a_job()
		var on := preset == "relaxed"
		check_eq(_assists_in_play(), [on, on, on], preset)
		await player.abandon_job()
		await player.quit_to_title()


func test_d4_switching_one_changes_nothing_else() -> void:
	player.device = "keyboard"
	await player.found_company("", "hard", 1)
	await _start_a_job()
	await player.tap("pause")
	player.day.backend.company.save()  # Pausing saves the lawn, and this waits for that.
	var before := _everything_else()
	await player.press_named("OpenSettings")
	while not player.named("LineAssist"):
		await player.tap("next_room")
	var rows := ["LineAssist", "WheelTracks", "Gauges"]
	for index in rows.size():
		await player.choose(player.named(rows[index]).get_node("%List"), "On")
		check_eq(_assists_in_play(), [true, index >= 1, index >= 2])
		check_eq(_everything_else(), before)


func _start_a_job() -> void:
	await player.answer(player.view.offers[0])
	await player.press_named("Take")


func _assists_in_play() -> Array:
	var scene := player.jobs.scene
	var gauges: Control = scene.hud.get_node("%Gauges")
	return [scene.get("_controls").line_assist, scene.view.guides.show_lane, gauges.visible]


func _everything_else() -> Array:
	var backend := player.day.backend
	var save := FileAccess.get_file_as_string(SAVES.path_join(backend.view.slot + ".json"))
	var lawn := player.jobs.scene.sim.state_hash()
	return [backend.company.get_view(), backend.difficulty.get_status(), save, lawn]
