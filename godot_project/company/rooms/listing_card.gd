extends CardButton
## A mower for sale.


func _show() -> void:
	var listing: CompanyViews.Listing = item
	var used := listing.condition < 1.0
	%Picture.texture = CompanyArt.mower(listing.model)
	%Picture.modulate = Color(0.86, 0.8, 0.72) if used else Color.WHITE
	%Name.text = tr(listing.name)
	%Price.text = CompanyWords.money(listing.actions[0].price.amount)
	%Note.text = listing.actions[0].detail.said()
	if used:
		var looks := tr("Looks {condition}% sound, but it may hide a fault")
		var unchecked := looks.format({"condition": CompanyWords.percent(listing.condition)})
		%Note.text = listing.fault.said() if listing.fault.text else unchecked
	accessibility_name = "%s %s" % [%Name.text, %Price.text]
