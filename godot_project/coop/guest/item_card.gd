extends CardButton
## A call or a bill in a guest's lobby. Pressing it suggests it to the host.


func _show() -> void:
	%Portrait.visible = item is CompanyViews.BriefOffer
	%Icon.visible = item is CompanyViews.BriefBill
	if item is CompanyViews.BriefBill:
		_show_bill(item)
	else:
		_show_offer(item)
	accessibility_name = "%s, %s" % [%Text.text, %Amount.text]


func _show_bill(bill: CompanyViews.BriefBill) -> void:
	%Icon.texture = CompanyArt.icon(bill.kind)
	%Text.text = bill.title.said()
	%Note.text = bill.status.said()
	%Amount.text = CompanyWords.money(bill.owed)
	%Amount.theme_type_variation = &"BadLabel"


func _show_offer(offer: CompanyViews.BriefOffer) -> void:
	%Portrait.show_person(offer.household)
	%Text.text = tr(offer.client)
	%Note.text = tr(offer.title if offer.title else offer.street)
	if offer.rush or offer.routine:
		%Note.text += " · " + (tr("Rush") if offer.rush else tr("Routine"))
	%Amount.text = CompanyWords.money(offer.price)
	%Amount.theme_type_variation = &"GoodLabel"
