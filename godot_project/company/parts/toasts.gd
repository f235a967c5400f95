extends PanelContainer
## What came of the last action. It stays long enough to read, then goes.

const _LEAST_SECONDS := 4.0
const _SECONDS_PER_LETTER := 0.06


func _ready() -> void:
	$Timer.timeout.connect(clear)


func show_notices(notices: Array) -> void:
	if notices.is_empty():
		return
	$Lines.show_lines(notices.map(Lines.from_notice))
	show()
	CompanyMotion.pop(self, 0.0, 0.9)
	$Timer.start(_LEAST_SECONDS + _SECONDS_PER_LETTER * CompanyWords.all(notices).length())


func clear() -> void:
	hide()
