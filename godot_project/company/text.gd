class_name CompanyText
extends TextViews.Text
## An English template and its arguments. One that is absent is not null: it says nothing.


## For a text that is still a dictionary, as those that co-op passes on are.
static func say(fields: Dictionary) -> String:
	return new().read(fields).said()


## The sentence, in the player's language.
func said() -> String:
	if text.is_empty():
		return ""
	var arguments := {}
	for key: String in args:
		var value: Variant = args[key]
		if value is int:
			arguments[key] = CompanyWords.grouped(value)
		elif key != "name":
			arguments[key] = tr(value) if value is String else value
	# What a player typed goes in last, so that braces in it stay as they are.
	return tr(text).format(arguments).replace("{name}", args.get("name", ""))


func quoted() -> String:
	return tr("“{words}”").format({"words": said()}) if text else ""


func _when_empty() -> FairwayRecord:
	return self
