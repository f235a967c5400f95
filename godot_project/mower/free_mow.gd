extends Node
## Mowing with nothing at stake: pick a garden, cut it, and see how it came out.

const _JOB := preload("res://godot_project/mower/job.tscn")
const _CARD := preload("res://godot_project/mower/garden_card.tscn")
const _GARDENS := {  # translate
	"grandma": "Grandma's",
	"cottage": "Cottage",
	"roses": "Rose garden",
	"family": "Family home",
	"corner": "Corner plot",
	"orchard": "Orchard",
	"bungalow": "Bungalow",
	"villa": "Villa",
	"pool": "Pool house",
	"manor": "Manor",
}
## In the order of the Mower list.
const _MOWERS: Array[Dictionary] = [
	{"deck_m": 0.4, "pace_mps": 1.8, "power": 0.9, "bag_l": 45},
	{"deck_m": 0.53, "pace_mps": 2.0, "power": 1.1, "bag_l": 60},
	{"deck_m": 0.66, "pace_mps": 2.3, "power": 1.3, "bag_l": 80},
]
## In the order of the Size list.
const _AREAS_M2: Array[int] = [70, 130, 220]
const _DEBRIS := {"stones": 4, "slabs": 1, "roots": 1, "hoses": 1, "sprinklers": 1}
const _ASSISTS := {"line_assist": true, "wheel_tracks": false, "gauges": true}

var _scene: MowingJob
var _last_card: Button


func _ready() -> void:
	for id: String in _GARDENS:
		var card: Button = _CARD.instantiate()
		card.text = _GARDENS[id]
		card.icon = load("res://godot_project/mower/portraits/%s.png" % id)
		card.pressed.connect(_mow.bind(id, card))
		%Gardens.add_child(card)
	%Back.pressed.connect(Screens.go_to_title)
	%Another.pressed.connect(_show_gardens)
	_last_card = %Gardens.get_child(0)
	_show_gardens()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel") and %Picker.visible:
		get_viewport().set_input_as_handled()
		Screens.go_to_title()
	elif event.is_action_pressed("ui_cancel") and %Summary.visible:
		get_viewport().set_input_as_handled()
		_show_gardens()


func _show_gardens() -> void:
	if _scene:
		_scene.queue_free()
		_scene = null
	%Summary.hide()
	%Picker.show()
	Sounds.set_music_level(1.0)
	_last_card.grab_focus()


func _mow(garden: String, card: Button) -> void:
	_last_card = card
	%Picker.hide()
	_scene = _JOB.instantiate()
	_scene.job = {
		"garden": garden,
		"client": _GARDENS[garden],
		"seed": randi() >> 1,
		"area_m2": _AREAS_M2[%Size.selected],
		"grass": randf_range(0.3, 0.7),
		"mower": _MOWERS[%Mower.selected],
		"debris": _DEBRIS if %Debris.button_pressed else {},
	}
	_scene.assists = _ASSISTS
	_scene.finished.connect(_on_finished)
	add_child(_scene)
	_scene.pause.quit_text = "Choose another garden"  # translate
	_scene.pause.quit_warning = ""


func _on_finished(result: Dictionary) -> void:
	if not result.fair:
		_show_gardens()
		return
	_scene.hud.hide()
	var figures := {
		"area": roundi(result.cut_m2),
		"time": JobHud.clock(result.seconds),
		"stripes": roundi(result.stripes * 100.0),
		"tufts": int(result.tufts * 100.0),
	}
	%Figures.text = tr("{area} m² in {time} · stripes {stripes}% · tufts {tufts}%").format(figures)
	%Summary.show()
	%Another.grab_focus()
