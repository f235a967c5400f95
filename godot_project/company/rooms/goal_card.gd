extends "../parts/focus_stop.gd"
## A goal, how far along it is and what it pays; or an ambition, which pays only in pride.


func show_item(goal: CompanyViews.Ambition) -> void:
	%Text.text = goal.text.said()
	%Progress.value = goal.done / float(maxi(goal.needed, 1))
	%Count.text = CompanyWords.out_of(goal.done, goal.needed)
	%Reward.visible = goal is CompanyViews.Goal
	if goal is CompanyViews.Goal:
		%Picture.texture = CompanyArt.reward(goal.reward)
		%Picture.modulate = CompanyArt.tint(goal.reward)
		%Reward.text = tr("Reward: {reward}").format({"reward": tr(goal.reward.label)})
	else:
		%Picture.texture = CompanyArt.icon("good" if goal.done >= goal.needed else "showpiece")
