extends Node
## The autoload `Sounds`: plays the named sounds made by the studio, gives every button its click,
## and keeps the music going.

const _FOLDER := "res://godot_project/ui/sounds/"
const _INTERFACE: Array[String] = ["click", "focus", "back", "error"]
const _VOICES := 10
const _LONGEST_EXIT_WAIT_MS := 300

var music := Jukebox.new()

var _streams: Dictionary[String, AudioStream] = {}
var _voices: Array[AudioStreamPlayer] = []


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	for index in _VOICES:
		_voices.append(AudioStreamPlayer.new())
		add_child(_voices[index])
	add_child(music)
	get_tree().node_added.connect(_on_node_added)
	get_viewport().gui_focus_changed.connect(_on_focus_changed)


## Godot 4.6 frees a player's old volume record a frame after any change, even if a mixer pass that
## was held up is still reading it, which crashes.
func _process(_delta: float) -> void:
	_wait_for_mixer()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_wait_for_silence()


func play(sound: String, pitch := 1.0, volume_db := 0.0) -> void:
	var stream := get_stream(sound)
	if not stream:
		return
	var voice: AudioStreamPlayer = _voices.pop_front()
	_voices.append(voice)
	voice.stream = stream
	voice.bus = &"Interface" if sound in _INTERFACE else &"Effects"
	voice.pitch_scale = pitch
	voice.volume_db = volume_db
	voice.play()


## The stream itself, for a scene that wants a player of its own.
func get_stream(sound: String) -> AudioStream:
	if not _streams.has(sound):
		if not ResourceLoader.exists(_FOLDER + sound + ".wav"):
			push_error("Sounds: there is no '%s'. Add it to studio/interface.py." % sound)
			return null
		_streams[sound] = load(_FOLDER + sound + ".wav")
	return _streams[sound]


## Fades to one of the [Jukebox]'s cues, at a share of its full volume.
func play_music(cue: String, level := 1.0) -> void:
	music.cue = cue
	music.level = level


## The same, until [param until] is emitted. Then what was playing comes back.
func play_music_until(until: Signal, cue: String, level := 1.0) -> void:
	until.connect(play_music.bind(music.cue, music.level))
	play_music(cue, level)


func _on_node_added(node: Node) -> void:
	if node is BaseButton and not node.pressed.is_connected(_on_button_pressed):
		if not node.has_meta("silent"):
			node.pressed.connect(_on_button_pressed)


func _on_button_pressed() -> void:
	play("click")


func _on_focus_changed(_control: Control) -> void:
	for action: String in ["ui_up", "ui_down", "ui_left", "ui_right", "ui_focus_next"]:
		if Input.is_action_pressed(action):
			play("focus")
			return


## The mixer frees a stopped sound on its next pass; quitting before that leaks it. Scenes are
## freed before autoloads, so this wait covers their players too.
func _wait_for_silence() -> void:
	for player: AudioStreamPlayer in get_children():
		player.stop()
	var start := Time.get_ticks_usec()
	while Time.get_ticks_usec() - start < _LONGEST_EXIT_WAIT_MS * 1000:
		OS.delay_msec(2)
		var waited := (Time.get_ticks_usec() - start) / 1e6
		if AudioServer.get_time_since_last_mix() < waited:
			break
	_wait_for_mixer()


## Taking the lock waits for the pass under way to finish.
func _wait_for_mixer() -> void:
	AudioServer.lock()
	AudioServer.unlock()
