extends CardButton
## Somebody on the phone: who, what they say, what they hope for, the pay and the risk of a rival.


func _show() -> void:
	var offer: CompanyViews.Offer = item
	%Portrait.show_person(offer.household)
	%Client.text = tr(offer.client)
	%Temperament.text = tr(offer.temperament.label)
	%Temperament.visible = not offer.showpiece
	CompanyWords.put(%Title, tr(offer.title))
	CompanyWords.put(%Held, _why_held(offer))
	CompanyWords.put(%Novelty, "" if offer.showpiece else _what_is_new(offer))
	%Novelty.theme_type_variation = &"Badge" if offer.routine else &"InfoBadge"
	%Rush.visible = offer.rush
	CompanyWords.put(%SeenTo, offer.seen_to.said())
	%Line.visible = not %SeenTo.visible
	%Asks.visible = not %SeenTo.visible
	%Request.visible = not offer.request.text.is_empty()
	%Hopes.text = " · ".join(offer.hopes.map(func(hope: CompanyText) -> String: return hope.said()))
	%Pattern.visible = offer.pattern != null
	if offer.pattern:
		%PatternIcon.texture = CompanyArt.extra("pattern", offer.pattern.id)
		%PatternText.text = (
			"%s %s" % [tr(offer.pattern.label), CompanyWords.signed_money(offer.pattern.bonus)]
		)
	%NoTip.visible = not offer.tips
	%Line.text = offer.line.quoted()
	%Lawn.text = CompanyWords.area(offer.area_m2)
	var risk := CompanyWords.percent(offer.rival_chance)
	%Rival.text = tr("A rival may get it: {risk}%").format({"risk": risk})
	%Risk.visible = risk > 0
	%Price.text = CompanyWords.money(offer.price)
	%Answer.visible = offer.available
	accessibility_name = "%s %s" % [%Client.text, %Price.text]


func _what_is_new(offer: CompanyViews.Offer) -> String:
	return (
		tr("Routine") if offer.routine else tr("New garden") if offer.first_visit else tr("Story")
	)


func _why_held(offer: CompanyViews.Offer) -> String:
	if offer.last_day:
		return tr("Until day {day}").format({"day": offer.last_day})
	return tr("Contract") if offer.contract else tr("Pencilled in") if offer.booked else ""
