class_name PageButtons
extends HBoxContainer
## Buttons that each show one child of `holder`, in the same order.

signal turned

@export var holder: Control

var page := 0


func _ready() -> void:
	for button: Button in get_children():
		button.pressed.connect(turn_to.bind(button.get_index()))
	turn_to(page)


func turn_to(index: int) -> void:
	page = index
	for button: Button in get_children():
		button.set_pressed_no_signal(button.get_index() == page)
		holder.get_child(button.get_index()).visible = button.button_pressed
	turned.emit()


## The first button on the open page, or else the button that opened it.
func first_focus() -> Control:
	var first := CardList.first_button(holder)
	return first if first else get_child(page)
