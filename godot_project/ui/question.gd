extends Overlay
## A message or a yes-or-no question. Open it with Screens.tell() or Screens.confirm().

signal answered(yes: bool)

var _answer := false


func _ready() -> void:
	%Yes.pressed.connect(_accept)
	%No.pressed.connect(close)
	closed.connect(func() -> void: answered.emit(_answer))


func ask(heading: String, text: String, yes: String, danger: bool) -> void:
	%Heading.text = heading
	%Text.text = text
	%Yes.text = yes if yes else tr("OK")
	%Yes.theme_type_variation = &"DangerButton" if danger else &"PrimaryButton"
	%No.visible = not yes.is_empty()
	first_focus = %No if danger else %Yes


func _accept() -> void:
	_answer = true
	close()
