extends Overlay
## Letters to pick with a gamepad, which go into a field.

const Field := preload("text_field.gd")

var field: Field


func _ready() -> void:
	%Heading.text = field.accessibility_name
	for letter in field.letters:
		var key: Button = %Key.duplicate()
		key.unique_name_in_owner = false
		key.text = letter
		key.show()
		key.pressed.connect(_type.bind(letter))
		%Letters.add_child(key)
	first_focus = %Letters.get_child(0)
	%Space.visible = field.is_name
	%Space.pressed.connect(_type.bind(" "))
	%Erase.pressed.connect(func() -> void: _write(field.text.left(-1)))
	%Clear.pressed.connect(_write.bind(""))
	%Done.pressed.connect(close)
	%Text.text = field.text


func _type(letter: String) -> void:
	var in_a_word := field.is_name and field.text and not field.text.ends_with(" ")
	_write(field.text + (letter.to_lower() if in_a_word else letter))


func _write(text: String) -> void:
	field.write(text)
	%Text.text = field.text
