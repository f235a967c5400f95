extends Node
## Mowing with nothing at stake: pick a garden, cut it, and see how it came out.

const _JOB := preload("res://godot_project/mower/job.tscn")
const _CARD := preload("res://godot_project/mower/garden_card.tscn")
## In the order of the Season list.
const _SEASONS: Array[Dictionary] = [
	{"season": "spring", "weather": "sunny"},
	{"season": "summer", "weather": "sunny"},
	{"season": "autumn", "weather": "cloudy"},
	{"season": "winter", "weather": "frost"},
]
const _DEBRIS := {"stones": 4, "slabs": 1, "roots": 1, "hoses": 1, "sprinklers": 1}
const _ASSISTS := {"line_assist": true, "wheel_tracks": false, "gauges": true}

var _mowers: Array
var _scene: MowingJob
var _last_card: Button


func _ready() -> void:
	for id: String in GardenPlans.households():
		_add_card(id, GardenPlans.label(id), _mow_garden.bind(id))
	_add_showpieces()
	_mowers = $Company.get_mowers()
	for mower: Dictionary in _mowers:
		%Mower.add_item(mower.name)
	%Mower.select(_mowers.size() / 2)
	%Back.pressed.connect(Screens.go_to_title)
	_last_card = %Gardens.get_child(0)
	_show_gardens()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel") and %Picker.visible:
		get_viewport().set_input_as_handled()
		Screens.go_to_title()


func _show_gardens() -> void:
	if _scene:
		_scene.queue_free()
		_scene = null
	%Picker.show()
	Sounds.play_music("title")
	_last_card.grab_focus()


func _add_showpieces() -> void:
	$Company.attach($Difficulty)
	var stored := MetShowpieces.new()
	var set_foot_on := stored.ids()
	var problem := stored.take_problem()
	%ToMeet.visible = problem != ""
	if problem:
		%ToMeet.text = problem
	for listed: Dictionary in $Company.get_showpieces():
		var showpiece: JobViews.FreeShowpiece = JobViews.FreeShowpiece.new().read(listed)
		if showpiece.met or showpiece.id in set_foot_on:
			var card := _add_card(showpiece.garden, showpiece.label, _mow_showpiece.bind(showpiece))
			card.tooltip_text = showpiece.blurb
		else:
			%ToMeet.show()


func _add_card(garden: String, label: String, mow: Callable) -> Button:
	var card: Button = _CARD.instantiate()
	card.text = label
	card.icon = load("res://godot_project/mower/portraits/%s.png" % garden)
	card.pressed.connect(func() -> void: _last_card = card)
	card.pressed.connect(mow)
	%Gardens.add_child(card)
	return card


func _mow_garden(garden: String) -> void:
	var chosen := {
		"garden": garden,
		"area_m2": Garden.new(garden, 0, 0).drawn_m2 * (%Size.selected + 1),
		"grass": randf_range(0.3, 0.7),
		"pattern": JobOrder.PATTERNS[%Pattern.selected - 1] if %Pattern.selected else "",
		"debris": _DEBRIS if %Debris.button_pressed else {},
	}
	_mow(chosen)


## It has its own size and task, so only the mower and the season are chosen.
func _mow_showpiece(showpiece: JobViews.FreeShowpiece) -> void:
	var chosen := {
		"garden": showpiece.garden,
		"showpiece": showpiece.id,
		"area_m2": showpiece.area_m2,
		"grass": showpiece.grass,
		"tools": ["ride_on"] if showpiece.wide_gate else [],
	}
	_mow(chosen)


func _mow(lawn: Dictionary) -> void:
	%Picker.hide()
	var chosen := {
		"client": _last_card.text, "seed": randi() >> 1, "mower": _mowers[%Mower.selected]
	}
	_scene = _JOB.instantiate()
	_scene.job = JobOrder.plain(lawn.merged(chosen).merged(_SEASONS[%Season.selected]))
	_scene.assists = _ASSISTS
	_scene.finished.connect(_show_gardens.unbind(1))
	add_child(_scene)
	_scene.pause.quit_text = "Choose another garden"  # translate
	_scene.pause.quit_warning = ""
