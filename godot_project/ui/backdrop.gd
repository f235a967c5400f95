extends Control
## The sunny street behind every menu. Its clouds drift unless motion is reduced.

## Screen widths a second, for the nearest cloud.
const _DRIFT := 0.006


func _process(delta: float) -> void:
	if Settings.is_motion_reduced():
		return
	for cloud: Control in $Clouds.get_children():
		var place := wrapf(cloud.anchor_left + _DRIFT * cloud.scale.x * delta, -0.25, 1.0)
		cloud.set_anchor(SIDE_LEFT, place, true)
		cloud.set_anchor(SIDE_RIGHT, place, true)
