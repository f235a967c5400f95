extends Overlay
## The menu that a Pause node opens.


func _ready() -> void:
	%Resume.pressed.connect(close)
	if not pauses_game:
		%Heading.text = tr("The game goes on")


func _unhandled_input(event: InputEvent) -> void:
	if is_on_top() and event.is_action_pressed("pause"):
		get_viewport().set_input_as_handled()
		close()
	else:
		super(event)


func fill(
	actions: Dictionary, quit_text: String, warning: String, _difficulty: Node, quit: Callable
) -> void:
	var above: Button = %Resume
	for text: String in actions:
		var button := Button.new()
		button.text = text
		button.pressed.connect(_close_then.bind(actions[text]))
		above.add_sibling(button)
		above = button
	%Quit.text = quit_text
	%Quit.pressed.connect(_ask_to_quit.bind(warning, quit))


func _ask_to_quit(warning: String, quit: Callable) -> void:
	var quit_text := tr(%Quit.text)
	if warning.is_empty() or await Screens.confirm(self, quit_text, tr(warning), quit_text, true):
		_close_then(quit)


func _close_then(action: Callable) -> void:
	close()
	action.call()
