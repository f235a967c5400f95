class_name AdaptiveBadge
extends PanelContainer
## Tells the player that the game is adapting to them. It hides when nothing is.


## Takes FairwayDifficulty.get_status(). Pass `with_curve = false` in a game that uses no curve.
func show_status(status: Dictionary, with_curve := true) -> void:
	var directed: bool = status.get("adaptive", false)
	var step: int = status.get("step", 0) if directed else 0
	visible = directed or (with_curve and status.get("curve_adapts", false))
	if not directed:
		%Text.text = tr("Adaptive pace")
	elif step == 0:
		%Text.text = tr("Adaptive")
	elif step < 0:
		%Text.text = tr("Adaptive: eased {steps}").format({"steps": -step})
	else:
		%Text.text = tr("Adaptive: toughened {steps}").format({"steps": step})
