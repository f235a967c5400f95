class_name AdaptiveBadge
extends PanelContainer
## Tells the player that the game is adapting to them. It hides when nothing is.


## Takes FairwayDifficulty.get_status(). Pass `with_curve = false` in a game that uses no curve.
func show_status(status: Dictionary, with_curve := true) -> void:
	show_step(status.adaptive, status.step)
	if with_curve and status.curve_adapts and not status.adaptive:
		%Text.text = tr("Follows your pace")
		show()


func show_step(adaptive: bool, step: int) -> void:
	visible = adaptive
	%Text.text = step_words(step) if step else tr("Adapts to you")


## A step of the director's, as a player would put it.
static func step_words(step: int) -> String:
	var words: Array[String] = [
		"Made much easier",
		"Made easier",
		"Made a little easier",
		"As normal",
		"Made a little harder",
		"Made harder",
		"Made much harder",
	]
	return TranslationServer.translate(words[clampi(step, -3, 3) + 3])
