class_name DealButton
extends CardButton
## One of the company's actions: what it does and costs, or why it cannot be done now.

## Turn off where the card around it already says what the dial did.
var tells_of_dial := true


func _show() -> void:
	disabled = not item.available
	%Label.text = CompanyWords.say(item.label)
	%Label.modulate.a = 1.0 if item.available else 0.6
	CompanyWords.put(%Detail, CompanyWords.say(item.detail if item.available else item.why))
	var amount: int = item.price.amount
	var price := CompanyWords.money(amount) if amount > 0 else CompanyWords.signed_money(-amount)
	CompanyWords.put(%Price, price if amount else "")
	if item.has("pay"):
		CompanyWords.put(%Price, CompanyWords.money(item.pay))
	%Price.modulate.a = %Label.modulate.a
	var dialled: bool = tells_of_dial and amount != item.price.base
	CompanyWords.put(%Dial, CompanyWords.say(item.price.dial) if dialled else "")
	var hours := tr("{hours} h").format({"hours": item.hours})
	CompanyWords.put(%Hours, hours if item.hours else "")
	%Clock.visible = %Hours.visible
	accessibility_name = "%s %s. %s" % [%Label.text, %Price.text, %Detail.text]
