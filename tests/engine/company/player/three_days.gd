extends Node
## With a seed after `--`, starts a Custom company, works carelessly for three days, has the mower
## serviced and quits. With none, opens the last company. Either way it prints what it saw.

const Owner := preload("owner.gd")
const _MIX := {"money": "hard", "machine": "relaxed", "mishaps": "normal"}

var _player := Owner.new()
var _seen := {"windows": 0, "services": 0}


func _ready() -> void:
	add_child(_player)
	await _player.settle()
	# Changing scene would free this one.
	get_tree().current_scene = null
	await _player.launch()
	var arguments := OS.get_cmdline_user_args()
	if arguments:
		await _play(int(arguments[0]))
	else:
		await _player.continue_company()
	_seen.view = _player.view
	await _player.quit_to_title()
	await _player.open_slots()
	_seen.slot = _player.texts()
	print("seen: ", JSON.stringify(_seen, "", true, true))
	get_tree().quit(_player.problems.size())


func _play(company_seed: int) -> void:
	await _player.found_company("Three Days", _MIX, company_seed)
	for day in 3:
		while _player.view.jobs_left and _player.view.offers and not _player.problems:
			await _player.answer(_player.view.offers[0])
			await _player.mow(Owner.QuickMower.new("careless"))
			_seen.windows += int(_player.sees("Broken window"))
			await _player.press_named("Continue")
		var service: Dictionary = _player.mower().actions[0]
		if service.available:
			await _player.do("shed", service)
			_seen.services += 1
		await _player.end_day()
