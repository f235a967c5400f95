class_name Lines
extends VBoxContainer
## A list of short lines, each with an icon and a figure.

const _LINE := preload("line.tscn")


func show_lines(lines: Array) -> void:
	CardList.fill(self, _LINE, lines)
	visible = not lines.is_empty()


static func from_notice(notice: Dictionary) -> Dictionary:
	return {"icon": CompanyArt.icon(notice.tone), "text": CompanyWords.say(notice)}
