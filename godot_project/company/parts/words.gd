class_name CompanyWords
## Turns the company's Texts and figures into the player's language.


static func say(text: Dictionary) -> String:
	if text.is_empty():
		return ""
	var arguments := {}
	for key: String in text.args:
		var value: Variant = text.args[key]
		if key != "name":
			arguments[key] = _translate(value) if value is String else _grouped_if_whole(value)
	# What a player typed goes in last, so that braces in it stay as they are.
	var sentence := _translate(text.text).format(arguments)
	return sentence.replace("{name}", text.args.get("name", ""))


static func all(texts: Array) -> String:
	return "\n".join(texts.map(say))


## Sets a label's text, and hides the label if there is none.
static func put(label: Label, text: String) -> void:
	label.text = text
	label.visible = not text.is_empty()


static func money(amount: int) -> String:
	var dollars := _translate("${amount}").format({"amount": grouped(absi(amount))})  # translate
	return "−" + dollars if amount < 0 else dollars


static func signed_money(amount: int) -> String:
	return "+" + money(amount) if amount > 0 else money(amount)


static func percent(share: float) -> int:
	return roundi(share * 100.0)


static func grouped(number: int) -> String:
	var digits := str(number)
	for at in range(digits.length() - 3, int(number < 0), -3):
		digits = digits.insert(at, ",")
	return digits


static func _translate(english: String) -> String:
	return TranslationServer.translate(english)


static func _grouped_if_whole(value: Variant) -> Variant:
	return grouped(value) if value is int else value
