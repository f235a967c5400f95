extends CardButton
## Somebody on the phone: who, what they say, the lawn, the pay and the risk of a rival.


func _show() -> void:
	var offer: WorkRecords.Offer = item
	%Portrait.show_person(offer.household)
	%Client.text = tr(offer.client)
	%Temperament.text = tr(offer.temperament.label)
	%NoTip.visible = not offer.tips
	%Line.text = offer.line.quoted()
	%Lawn.text = CompanyWords.area(offer.area_m2)
	var risk := CompanyWords.percent(offer.rival_chance)
	%Rival.text = tr("{risk}% chance a rival takes it if you wait").format({"risk": risk})
	%Risk.visible = risk > 0
	%Price.text = CompanyWords.money(offer.price)
	%Answer.visible = offer.available
	accessibility_name = "%s %s" % [%Client.text, %Price.text]
