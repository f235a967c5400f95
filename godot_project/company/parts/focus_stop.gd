extends Container
## Text below a list's last button. It takes the focus, so that a gamepad can scroll down to it.


func _draw() -> void:
	if has_focus(true):
		draw_style_box(get_theme_stylebox("focus", "Button"), Rect2(Vector2.ZERO, size))
