class_name Lines
extends VBoxContainer
## A list of short lines, each with an icon and a figure.

const _LINE := preload("line.tscn")


func show_lines(lines: Array) -> void:
	CardList.fill(self, _LINE, lines)
	visible = not lines.is_empty()


static func from_notice(notice: Dictionary) -> Dictionary:
	var missed_work: bool = notice.tone == "bad" and notice.get("topic") == "phone"
	return {
		"icon": CompanyArt.icon("rival" if missed_work else notice.tone),
		"text": CompanyWords.say(notice)
	}
