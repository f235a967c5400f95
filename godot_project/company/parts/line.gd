extends "focus_stop.gd"
## One of a Lines' lines.


func show_item(line: Lines.Line) -> void:
	%Icon.texture = line.icon
	%Icon.visible = line.icon != null
	%Icon.modulate = line.tint
	%Text.text = line.text
	CompanyWords.put(%Note, line.note)
	CompanyWords.put(%Figure, line.figure)
	%Figure.theme_type_variation = &"BadLabel" if line.bad else &"GoodLabel"
