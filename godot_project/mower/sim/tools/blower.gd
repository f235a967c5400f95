extends LawnTool


func score() -> float:
	return _leaves.cleared()


func _begin() -> void:
	label = "Leaf blower"
	purpose = "Blow the leaves off the lawn, into the beds or over the fence."
	rank = 3
	set_figures(0.4, 2.2)
	keeps_to_lanes = false
	extra = "leaves"
	task_label = "Leaves cleared"
	task_hint = "Take the blower first: leaves that are mown earn nothing."
	task_comes_first = true


func _work(mower: MowerState, _events: Array[MowEvent]) -> int:
	if mower.is_revved():
		_leaves.blow(mower)
	return 0
