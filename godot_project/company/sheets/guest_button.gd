extends Button
## A guest at the ending's table, who stands tall while speaking.

const _SPEAKING_SCALE := 1.22
const _RISE_SECONDS := 0.2


func show_item(guest: CompanyViews.Guest) -> void:
	$Portrait.show_person(guest.household, "pleased")
	accessibility_name = tr(guest.client)


func set_speaking(speaking: bool) -> void:
	var height := Vector2.ONE * (_SPEAKING_SCALE if speaking else 1.0)
	var seconds := 0.0 if Settings.is_motion_reduced() else _RISE_SECONDS
	create_tween().tween_property($Portrait, "scale", height, seconds)
