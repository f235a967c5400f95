extends PanelContainer
## What came of the last action. It stays long enough to read, then goes.

const _LEAST_SECONDS := 4.0
const _SECONDS_PER_LETTER := 0.06


func _ready() -> void:
	$Timer.timeout.connect(clear)


## Takes notices as the company sends them.
func show_notices(notices: Array) -> void:
	show_lines(notices.map(_notice).map(Lines.from_notice))


func show_lines(lines: Array) -> void:
	if lines.is_empty():
		return
	$Lines.show_lines(lines)
	show()
	CompanyMotion.pop(self, 0.0, 0.9)
	var seconds := _LEAST_SECONDS
	for line: Lines.Line in lines:
		seconds += _SECONDS_PER_LETTER * line.text.length()
	$Timer.start(seconds)


func clear() -> void:
	hide()


func _notice(fields: Dictionary) -> CompanyViews.Notice:
	return CompanyViews.Notice.new().read(fields)
