extends Node
## Mows a lawn with the playtest switch off, turns it on in the settings, then mows another and
## plays a wave at the stall. Every step goes through the screens.

const Owner := preload("../company/player/owner.gd")
const _WAVE_FRAMES := 1200

var _player := Owner.new()


func _ready() -> void:
	add_child(_player)
	await _player.settle()
	# Changing scene would free this one.
	get_tree().current_scene = null
	await _player.launch()
	await _player.found_company("Private Name", "relaxed", 3)
	await _player.work(_player.view.offers[0])
	await _player.tap("pause")
	await _switch_on()
	await _player.press_named("Resume")
	print("recorded lawn: ", _player.view.offers[0].lawn)
	await _player.work(_player.view.offers[0])
	await _player.quit_to_title()
	await _player.press_named("Clicker")
	await _player.press_named("Play")
	await _player.press_named("Start")
	await _player.settle(_WAVE_FRAMES)
	get_tree().quit(_player.problems.size())


func _switch_on() -> void:
	await _player.press_text("Settings")
	for tab: int in _player.front().tabs.get_tab_count() - 1:
		await _player.tap("next_room")
	await _player.press(_player.named("Record").get_node("%Switch"))
	_player.front().set("show_folder", _show_folder)
	await _player.press_named("OpenFolder")
	await _player.tap("back")


func _show_folder(path: String) -> Error:
	print("shown folder: ", path)
	return OK
