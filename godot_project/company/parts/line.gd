extends HBoxContainer
## A line of a list: {text} and, if wanted, an `icon`, a smaller `note` and a `figure` on the right.


func show_item(line: Dictionary) -> void:
	%Icon.texture = line.get("icon")
	%Icon.visible = line.has("icon")
	%Text.text = line.text
	CompanyWords.put(%Note, line.get("note", ""))
	CompanyWords.put(%Figure, line.get("figure", ""))
	%Figure.theme_type_variation = &"BadLabel" if line.get("bad", false) else &"GoodLabel"
