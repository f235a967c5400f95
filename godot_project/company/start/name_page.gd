extends Control
## Asks for the company's name. It suggests one, so that nobody has to type.

signal done
signal back

const _SUGGESTIONS: Array[String] = [  # translate
	"Green Thumbs",
	"A Cut Above",
	"Stripes and Daisies",
	"The Tidy Tuft",
	"Clover and Out",
	"Grandma's Finest",
	"Short Back and Sides",
	"The Whole Nine Yards",
]

var _suggestions: Array = []


func _ready() -> void:
	%Suggest.pressed.connect(_suggest)
	%Name.text_changed.connect(_check.unbind(1))
	%Name.text_submitted.connect(_submit.unbind(1))
	%Next.pressed.connect(_submit)
	%Back.pressed.connect(back.emit)
	for change: Signal in [Controls.changed, %Name.focus_entered, %Name.focus_exited]:
		change.connect(_offer_board)
	_offer_board()


func prepare(name_limit: int, taken: Array) -> void:
	%Name.max_length = name_limit
	var names := _SUGGESTIONS.map(func(english: String) -> String: return tr(english))
	var unused := names.filter(func(suggestion: String) -> bool: return suggestion not in taken)
	_suggestions = unused if unused.size() > 1 else names
	_suggest()


func company_name() -> String:
	return %Name.text.strip_edges()


func take_focus() -> void:
	%Name.grab_focus()
	%Name.select_all()


func _offer_board() -> void:
	%Spell.visible = Controls.device == "gamepad" and %Name.has_focus()


func _suggest() -> void:
	%Name.write(_suggestions[0])
	_suggestions.append(_suggestions.pop_front())


func _check() -> void:
	%Next.disabled = company_name().is_empty()


func _submit() -> void:
	if %Next.disabled:
		Sounds.play("error")
	else:
		done.emit()
