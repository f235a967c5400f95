extends EngineTest


func test_a_piece_is_followed_by_a_rest_and_then_by_the_cues_next() -> void:
	var music := await _jukebox("spring")
	check_eq(_piece(music), "spring_1")
	music.seek(music.stream.get_length() - 0.05)
	await _really_until(func() -> bool: return not music.playing)
	await frames(roundi(Jukebox.SHORTEST_REST - 1.0) * 60)
	check(not music.playing, "it rests")
	await until(func() -> bool: return music.playing, Jukebox.LONGEST_REST)
	check_eq(_piece(music), "spring_2")


func test_an_interrupted_piece_fades_and_later_carries_on_from_the_same_place() -> void:
	var music := await _jukebox("kitchen")
	music.seek(40.0)
	music.cue = "winter"
	await frames(20)
	check(_piece(music) == "kitchen_1" and music.volume_linear < 0.9, "it fades first")
	await until(func() -> bool: return _piece(music) == "winter_1", 3)
	music.cue = "kitchen"
	await until(func() -> bool: return _piece(music) == "kitchen_1", 3)
	check_near(music.get_playback_position(), 41.0, 1.5)


func test_music_that_stands_in_for_a_while_gives_way_to_what_was_playing() -> void:
	var sheet: Node = add(Node.new())
	Sounds.play_music("kitchen", 0.5)
	Sounds.play_music_until(sheet.renamed, "finale")
	check_eq([Sounds.music.cue, Sounds.music.level], ["finale", 1.0])
	sheet.name = "Closed"
	check_eq([Sounds.music.cue, Sounds.music.level], ["kitchen", 0.5])


func test_every_effect_at_once_does_not_clip() -> void:
	var before := AudioEffectCapture.new()
	var after := AudioEffectCapture.new()
	for capture: AudioEffectCapture in [before, after]:
		capture.buffer_length = 2.0
	AudioServer.add_bus_effect(0, before, 0)
	AudioServer.add_bus_effect(0, after)
	for file in ResourceLoader.list_directory("res://godot_project/mower/sound"):
		if file.ends_with(".wav"):
			var player: AudioStreamPlayer = add(AudioStreamPlayer.new())
			player.stream = load("res://godot_project/mower/sound/" + file)
			player.bus = &"Effects"
			player.play()
	await _really_until(func() -> bool: return after.get_frames_available() > 20000)
	check(_peak(before) > 1.0, "together they would clip")
	check(_peak(after) < 0.95)
	AudioServer.remove_bus_effect(0, AudioServer.get_bus_effect_count(0) - 1)
	AudioServer.remove_bus_effect(0, 0)


func _jukebox(cue: String) -> Jukebox:
	var music: Jukebox = add(Jukebox.new())
	music.cue = cue
	music.level = 1.0
	await until(func() -> bool: return music.volume_linear > 0.99, 3)
	return music


func _piece(music: Jukebox) -> String:
	return music.stream.resource_path.get_file().get_basename()


func _peak(capture: AudioEffectCapture) -> float:
	var peak := 0.0
	for frame in capture.get_buffer(capture.get_frames_available()):
		peak = maxf(peak, frame.abs().x)
	return peak


## The mixer keeps real time, however fast the test's frames run.
func _really_until(condition: Callable) -> void:
	var deadline := Time.get_ticks_msec() + 20000
	while not condition.call() and Time.get_ticks_msec() < deadline:
		OS.delay_msec(50)
		await frames()
	check(condition.call(), "the mixer got there")
