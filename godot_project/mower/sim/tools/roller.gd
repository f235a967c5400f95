extends LawnTool


func score() -> float:
	return _grass.share(GrassGrid.Count.ROLLED)


func _begin() -> void:
	label = "Roller"
	purpose = "Push it over mown grass for bold stripes. It mends scuffs too."
	rank = 4
	set_figures(1.0, 2.6)
	has_engine = false
	extra = "roller"
	task_label = "Lawn rolled"
	task_hint = "Rolling the lawn earns a little more."


func _work(mower: MowerState, _events: Array[MowEvent]) -> int:
	if mower.speed != 0:
		_grass.roll(mower.position, radius(), mower.heading, _lays_stripes(mower))
	return 0
