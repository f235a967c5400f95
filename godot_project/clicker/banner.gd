extends Label
## Words that pop up on the board, with a shower of petals unless motion is reduced.

const SECONDS := 2.0
const _POP_SECONDS := 0.3

var _animation: Tween


func announce(words: String, color: Color) -> void:
	text = words
	show()
	if _animation:
		_animation.kill()
	_animation = create_tween().set_parallel()
	modulate.a = 1.0
	scale = Vector2.ONE
	if not Settings.is_motion_reduced():
		var pop := _animation.tween_property(self, "scale", Vector2.ONE, _POP_SECONDS)
		pop.from(Vector2.ONE * 0.5).set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
		$Petals.color = color.lightened(0.45)
		$Petals.restart()
	_animation.tween_property(self, "modulate:a", 0.0, _POP_SECONDS).set_delay(
		SECONDS - _POP_SECONDS
	)
	_animation.chain().tween_callback(hide)
