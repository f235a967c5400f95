extends CardButton
## Somebody on the phone: who, what they say, the lawn, the pay and the risk of a rival.


func _show() -> void:
	%Portrait.show_person(item.household)
	%Client.text = tr(item.client)
	%Temperament.text = tr(item.temperament.label)
	%NoTip.visible = not item.tips
	%Line.text = tr("“{words}”").format({"words": CompanyWords.say(item.line)})
	%Lawn.text = tr("{area} m²").format({"area": roundi(item.area_m2)})
	var risk := CompanyWords.percent(item.rival_chance)
	%Rival.text = tr("{risk}% chance a rival takes it if you wait").format({"risk": risk})
	%Risk.visible = risk > 0
	%Price.text = CompanyWords.money(item.price)
	%Answer.visible = item.available
	accessibility_name = "%s %s" % [%Client.text, %Price.text]
