extends Control
## Asks for the company's name. It suggests one, and gives a gamepad a board of letters.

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
const _LETTERS := "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789&'-"

var _suggestions: Array = []


func _ready() -> void:
	for letter in _LETTERS:
		var key: Button = %Key.duplicate()
		key.unique_name_in_owner = false
		key.text = letter
		key.show()
		key.pressed.connect(_type.bind(letter))
		%Letters.add_child(key)
	%Space.pressed.connect(_type.bind(" "))
	%Erase.pressed.connect(func() -> void: _write(%Name.text.left(-1)))
	%Clear.pressed.connect(_write.bind(""))
	%Suggest.pressed.connect(_suggest)
	%Name.text_changed.connect(_check.unbind(1))
	%Name.text_submitted.connect(_submit.unbind(1))
	%Name.gui_input.connect(_on_name_input)
	%Next.pressed.connect(_submit)
	%Back.pressed.connect(back.emit)
	Controls.changed.connect(_offer_board)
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
	if Controls.device == "gamepad":
		%Next.grab_focus()
	else:
		%Name.grab_focus()
		%Name.select_all()


func _offer_board() -> void:
	%Board.visible = %Board.visible or Controls.device == "gamepad"
	%Mower.visible = not %Board.visible


func _suggest() -> void:
	_write(_suggestions[0])
	_suggestions.append(_suggestions.pop_front())


func _type(letter: String) -> void:
	var text: String = "" if %Name.text in _suggestions and letter != " " else %Name.text
	var starts_word := text.is_empty() or text.ends_with(" ")
	_write(text + (letter if starts_word else letter.to_lower()))


func _write(text: String) -> void:
	%Name.text = text
	%Name.caret_column = text.length()
	_check()


func _check() -> void:
	%Next.disabled = company_name().is_empty()


func _submit() -> void:
	if %Next.disabled:
		Sounds.play("error")
	else:
		done.emit()


## A field being edited would keep the arrows for its caret, even at the end of the text.
func _on_name_input(event: InputEvent) -> void:
	var at_the_end: bool = %Name.caret_column == %Name.text.length() and not %Name.has_selection()
	if event.is_action_pressed("ui_down"):
		%Name.accept_event()
		FocusGuide.next(%Name, SIDE_BOTTOM).grab_focus()
	elif event.is_action_pressed("ui_right") and at_the_end:
		%Name.accept_event()
		%Suggest.grab_focus()
