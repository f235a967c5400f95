@tool
extends HFlowContainer
## Buttons of which one is chosen. A gamepad walks these more easily than a drop-down list.

signal chosen(option: String)

var _buttons: Dictionary[String, Button] = {}


## `labels` holds each option's words, by its name.
func offer(labels: Dictionary[String, String]) -> void:
	for old: Button in _buttons.values():
		remove_child(old)
		old.queue_free()
	_buttons.clear()
	for option in labels:
		var button := Button.new()
		button.text = labels[option]
		button.toggle_mode = true
		button.theme_type_variation = &"FairwayPickerOption"
		button.size_flags_horizontal = SIZE_EXPAND_FILL
		button.pressed.connect(chosen.emit.bind(option))
		add_child(button)
		_buttons[option] = button


func show_chosen(option: String, is_enabled := true) -> void:
	for each in _buttons:
		_buttons[each].set_pressed_no_signal(each == option)
		_buttons[each].disabled = not is_enabled
