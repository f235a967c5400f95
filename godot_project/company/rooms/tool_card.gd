extends CardButton
## A tool: its price, or how much life it has left.


func _show() -> void:
	var kit: CompanyViews.Tool = item
	%Icon.texture = CompanyArt.tool(kit.id)
	%Label.text = tr(kit.label)
	%Blurb.text = tr(kit.blurb)
	%Life.visible = kit.owned
	%Life.value = kit.condition
	%Life.theme_type_variation = CompanyArt.BARS.get(kit.state, &"")
	%Price.visible = not kit.owned
	if kit.owned:
		CompanyWords.put(%Note, kit.note.said())
	else:
		%Price.text = CompanyWords.money(kit.actions[0].price.amount)
		CompanyWords.put(%Note, kit.actions[0].why.said())
	accessibility_name = "%s %s" % [%Label.text, %Note.text]
