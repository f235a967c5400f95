class_name Lines
extends VBoxContainer
## A list of short lines, each with an icon and a figure.

const _LINE := preload("line.tscn")


class Line:
	var icon: Texture2D
	var text: String
	## On the right, in green unless `bad`.
	var figure: String
	var bad: bool
	## Smaller, under the text.
	var note: String

	func _init(picture: Texture2D, words: String, sum := "", is_bad := false) -> void:
		icon = picture
		text = words
		figure = sum
		bad = is_bad

	func noting(words: String) -> Line:
		note = words
		return self


func show_lines(lines: Array) -> void:
	CardList.fill(self, _LINE, lines)
	visible = not lines.is_empty()


## A line with one of the icons in art/icons.
static func line(icon: String, text: String, figure := "", bad := false) -> Line:
	return Line.new(CompanyArt.icon(icon), text, figure, bad)


static func from_notice(notice: CompanyNotice) -> Line:
	var missed_work := notice.tone == "bad" and notice.topic == "phone"
	return line("rival" if missed_work else notice.tone, notice.said())
