extends LawnTool


func score() -> float:
	return _grass.strimmed()


func _begin() -> void:
	label = "Strimmer"
	purpose = "Run it along fences and beds to cut the rough fringe. It takes tufts too."
	rank = 2
	set_figures(0.52, 2.1)
	body_cm = 10
	keeps_to_lanes = false
	extra = "edges"
	task_label = "Edges trimmed"
	task_hint = "The edges want the strimmer."


func _work(mower: MowerState, _events: Array[MowEvent]) -> int:
	return _grass.strim(mower.position, radius()) if mower.is_revved() else 0
