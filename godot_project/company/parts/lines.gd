class_name Lines
extends VBoxContainer
## A list of short lines, each with an icon and a figure.

const _LINE := preload("line.tscn")
const _TOPIC_ICONS: Dictionary[String, String] = {
	"goal": "goal", "story": "story", "weather": "cloudy", "contract": "contract", "fete": "fete"
}

## Whether each line takes the focus, so that a gamepad can scroll through a long list.
@export var stops := false


class Line:
	var icon: Texture2D
	var tint := Color.WHITE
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
	for row: Control in get_children():
		row.focus_mode = FOCUS_ALL if stops else FOCUS_NONE
	visible = not lines.is_empty()


## A line with one of the icons in art/icons.
static func line(icon: String, text: String, figure := "", bad := false) -> Line:
	return Line.new(CompanyArt.icon(icon), text, figure, bad)


static func from_notice(notice: CompanyViews.Notice) -> Line:
	if notice.tone == "bad":
		return line("rival" if notice.topic == "phone" else "bad", notice.said())
	return line(_TOPIC_ICONS.get(notice.topic, notice.tone), notice.said())


static func from_request(request: CompanyViews.Request) -> Line:
	var state := request.tr("Request met") if request.done else request.tr("Still hoped for")
	return line("good" if request.done else "story", request.text.said()).noting(state)


## When a showpiece or the fête is on.
static func dates(event: CompanyViews.Event, today: int) -> String:
	if not event.last_day:
		return TranslationServer.translate("Waiting for you")
	var words := "On until day {last}" if event.day <= today else "Days {first} to {last}"
	return TranslationServer.translate(words).format({"first": event.day, "last": event.last_day})
