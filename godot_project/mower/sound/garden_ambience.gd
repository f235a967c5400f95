class_name GardenAmbience
extends Node
## What is heard round the lawn: the garden's own sounds, as far as the day allows, and the weather.

const FOLDER := "res://godot_project/mower/sound/ambience/"
const _OF_WEATHER: Dictionary[String, String] = {"rain": "rain", "windy": "wind"}
const _NEED_WARMTH: Array[String] = ["bees", "crickets", "frogs", "skylark"]
const _NEED_DRY: Array[String] = ["bees", "crickets", "skylark"]
const _FADE_SECONDS := 2.0


## The loops to play, by name. The wind stands in for whatever the day has silenced.
static func sounds_for(own: PackedStringArray, season: String, weather: String) -> Array[String]:
	var cold := season == "winter" or weather == "frost"
	var sounds: Array[String] = []
	for sound in own:
		if not (cold and sound in _NEED_WARMTH or weather == "rain" and sound in _NEED_DRY):
			sounds.append(sound)
	if weather in _OF_WEATHER:
		sounds.append(_OF_WEATHER[weather])
	elif sounds.size() < own.size():
		sounds.append("wind")
	return sounds


func begin(own: PackedStringArray, season: String, weather: String) -> void:
	for sound in sounds_for(own, season, weather):
		var player := AudioStreamPlayer.new()
		player.name = sound
		player.stream = load(FOLDER + sound + ".ogg")
		player.bus = &"Effects"
		player.volume_linear = 0.0
		add_child(player)
		player.play(randf() * player.stream.get_length())
		player.create_tween().tween_property(player, "volume_linear", 1.0, _FADE_SECONDS)
