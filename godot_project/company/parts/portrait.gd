class_name Portrait
extends TextureRect
## A household's face, which blinks and has moods.

const _EYES := preload("../art/people/eyes.svg")
const _EYES_SHUT := preload("../art/people/eyes_shut.svg")
const _BLINK_SECONDS := 0.13
const _BACKDROPS: Array[Color] = [
	Color("d2f5b8"),
	Color("bdeeff"),
	Color("ffd9e2"),
	Color("fff0b0"),
	Color("e4d4ff"),
	Color("c4f5e6"),
	Color("ffe0bd"),
]

## Off, the figure stands in the scene behind it.
@export var framed := true

var _open_for := randf_range(1.0, 4.0)


func _ready() -> void:
	$Backdrop.visible = framed
	$Frame.visible = framed


func _process(delta: float) -> void:
	_open_for -= delta
	if _open_for < -_BLINK_SECONDS or Settings.is_motion_reduced():
		_open_for = randf_range(2.5, 5.5)
	$Eyes.texture = _EYES if _open_for > 0.0 else _EYES_SHUT


## `mood` is calm, pleased or cross.
func show_person(household: String, mood := "calm") -> void:
	texture = CompanyArt.picture("people/" + household, "people/cottage")
	$Backdrop.self_modulate = _BACKDROPS[household.hash() % _BACKDROPS.size()]
	$Mood.texture = CompanyArt.picture("people/" + mood)
