class_name DealButton
extends CardButton
## One of the company's actions: what it does and costs, or why it cannot be done now.

## Turn off where the card around it already says what the dial did.
var tells_of_dial := true


func _show() -> void:
	var action: CompanyViews.Action = item
	disabled = not action.available
	%Label.text = action.label.said()
	%Label.modulate.a = 1.0 if action.available else 0.6
	CompanyWords.put(%Detail, (action.detail if action.available else action.why).said())
	var amount := action.price.amount
	var price := CompanyWords.money(amount) if amount > 0 else CompanyWords.signed_money(-amount)
	CompanyWords.put(%Price, price if amount else "")
	if action is CompanyViews.Haggle:
		CompanyWords.put(%Price, CompanyWords.money(action.pay))
	%Price.modulate.a = %Label.modulate.a
	CompanyWords.put(%Dial, action.price.dial.said() if tells_of_dial else "")
	var hours := tr("{hours} h").format({"hours": action.hours})
	CompanyWords.put(%Hours, hours if action.hours else "")
	%Clock.visible = %Hours.visible
	accessibility_name = "%s %s. %s" % [%Label.text, %Price.text, %Detail.text]
