extends CardButton
## A mower for sale.


func _show() -> void:
	var used: bool = item.condition < 1.0
	%Picture.texture = CompanyArt.mower(item.model)
	%Picture.modulate = Color(0.86, 0.8, 0.72) if used else Color.WHITE
	%Name.text = tr(item.name)
	%Price.text = CompanyWords.money(item.actions[0].price.amount)
	%Note.text = CompanyWords.say(item.actions[0].detail)
	if used:
		var looks := tr("Looks {condition}% sound, but it may hide a fault")
		var unchecked := looks.format({"condition": CompanyWords.percent(item.condition)})
		%Note.text = CompanyWords.say(item.fault) if item.fault else unchecked
	accessibility_name = "%s %s" % [%Name.text, %Price.text]
