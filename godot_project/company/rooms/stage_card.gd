extends CardButton
## A stage of the depot that could be built next: what it gives, and how much of it is saved.


func _show() -> void:
	var stage: CompanyViews.Stage = item
	disabled = not stage.buy.available
	%Label.text = tr(stage.label)
	CompanyWords.put(%Fork, stage.fork.said())
	%Price.text = CompanyWords.money(stage.price)
	%Buy.visible = stage.buy.available
	%Perk.text = tr(stage.perk)
	%Saving.visible = disabled
	%Progress.value = stage.saved
	%Why.text = stage.buy.why.said()
	accessibility_name = "%s %s. %s %s" % [%Label.text, %Price.text, %Perk.text, %Fork.text]
