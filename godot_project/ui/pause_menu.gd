extends Overlay
## The menu that a Pause node opens. The project's settings name the pages that it leads to.

const _EXPLANATION := "game/pause_menu/explanation"
const _SETTINGS := "game/pause_menu/settings"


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


func fill(pause: Pause, actions: Dictionary, quit: Callable) -> void:
	var above: Button = %Resume
	for text: String in actions:
		var button := Button.new()
		button.text = text
		button.pressed.connect(_close_then.bind(actions[text]))
		above.add_sibling(button)
		above = button
	if pause.aside:
		%Row.add_child(pause.aside.instantiate())
	var game := {"difficulty": pause.difficulty, "uses_curve": pause.uses_curve}
	%Explain.pressed.connect(
		_close_then.bind(pause.explain) if pause.explain else _open.bind(_EXPLANATION, game)
	)
	%OpenSettings.pressed.connect(_open.bind(_SETTINGS, {}))
	%Quit.text = pause.quit_text
	%Quit.pressed.connect(_ask_to_quit.bind(pause.quit_warning, quit))


func _open(setting: String, properties: Dictionary) -> void:
	var page: Overlay = load(ProjectSettings.get_setting(setting)).instantiate()
	page.pauses_game = pauses_game
	for property: String in properties:
		page.set(property, properties[property])
	add_child(page)


func _ask_to_quit(warning: String, quit: Callable) -> void:
	var quit_text := tr(%Quit.text)
	if warning.is_empty() or await Screens.confirm(self, quit_text, tr(warning), quit_text, true):
		_close_then(quit)


func _close_then(action: Callable) -> void:
	close()
	action.call()
