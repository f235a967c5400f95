extends CardButton
## A call or a bill in a guest's lobby. Pressing it suggests it to the host.


func _show() -> void:
	%Portrait.visible = not item.is_bill
	%Icon.visible = item.is_bill
	if item.is_bill:
		%Icon.texture = CompanyArt.icon(item.kind)
	else:
		%Portrait.show_person(item.household)
	%Text.text = item.text
	%Note.text = item.note
	%Amount.text = CompanyWords.money(item.amount)
	%Amount.theme_type_variation = &"BadLabel" if item.is_bill else &"GoodLabel"
	accessibility_name = "%s, %s" % [item.text, %Amount.text]
