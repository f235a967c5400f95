extends Button
## A way into a room. It can carry a count, and the arrow that marks the next step.

const _BOB_PX := 4.0

## The `topic` that hints use for this place.
@export var topic := ""
@export_file_path("*.tscn") var room := ""
@export var picture: Texture2D

var _clock := 0.0


func _ready() -> void:
	$Picture.texture = picture


func _process(delta: float) -> void:
	if $Arrow.visible and not Settings.is_motion_reduced():
		_clock += delta
		$Arrow.position.y = _BOB_PX * sin(_clock * 5.0) - 26.0


func mark(count: int, is_next: bool) -> void:
	CompanyWords.put($Count, str(count) if count else "")
	$Arrow.visible = is_next
