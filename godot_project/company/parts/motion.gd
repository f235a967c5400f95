class_name CompanyMotion
## Small entrances. With reduced motion, things are simply there.


## Grows `control` into place after `delay` seconds.
static func pop(control: Control, delay := 0.0, from := 0.6) -> void:
	if Settings.is_motion_reduced():
		return
	control.pivot_offset_ratio = Vector2(0.5, 0.5)
	control.modulate.a = 0.0
	var tween := control.create_tween()
	tween.tween_interval(delay)
	tween.tween_property(control, "modulate:a", 1.0, 0.12)
	var growth := tween.parallel().tween_property(control, "scale", Vector2.ONE, 0.28)
	growth.from(Vector2.ONE * from).set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
