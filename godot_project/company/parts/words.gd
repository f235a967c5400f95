class_name CompanyWords
## Turns the company's figures into the player's language.


## Sets a label's text, and hides the label if there is none.
static func put(label: Label, text: String) -> void:
	label.text = text
	label.visible = not text.is_empty()


static func money(amount: int) -> String:
	var dollars := _translate("${amount}").format({"amount": grouped(absi(amount))})  # translate
	return "−" + dollars if amount < 0 else dollars


static func signed_money(amount: int) -> String:
	return "+" + money(amount) if amount > 0 else money(amount)


static func area(square_metres: float) -> String:
	return _translate("{area} m²").format({"area": grouped(roundi(square_metres))})  # translate


static func out_of(done: int, needed: int) -> String:
	return _translate("{done} of {needed}").format({"done": done, "needed": needed})  # translate


## Rounded down, as the review is. The nudge keeps 0.29 from becoming 28.
static func percent(share: float) -> int:
	return floori(share * 100.0 + 1e-6)


static func grouped(number: int) -> String:
	var digits := str(number)
	for at in range(digits.length() - 3, int(number < 0), -3):
		digits = digits.insert(at, ",")
	return digits


static func _translate(english: String) -> String:
	return TranslationServer.translate(english)
