extends VBoxContainer
## The table of controls: a button for each action on each device, pressed to rebind it.

const _CAPTURE := preload("res://godot_project/menus/binding_capture.tscn")
const _BUTTON_WIDTH := 190.0

var _buttons: Array[Button] = []


func _ready() -> void:
	Settings.catch_up("bindings")
	for action: String in Controls.ACTIONS:
		var label := Label.new()
		label.text = Controls.ACTIONS[action]
		label.size_flags_horizontal = SIZE_EXPAND_FILL
		%Table.add_child(label)
		for device: String in ["keyboard", "gamepad"]:
			_add_button(action, device)
	%ResetControls.pressed.connect(Controls.reset_bindings)
	Controls.changed.connect(_refresh)
	_refresh()


func _add_button(action: String, device: String) -> void:
	var button := Button.new()
	button.name = "%s_%s" % [action, device]
	button.custom_minimum_size.x = _BUTTON_WIDTH
	button.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	button.set_meta("binding", [action, device])
	button.pressed.connect(_rebind.bind(action, device))
	%Table.add_child(button)
	_buttons.append(button)


func _refresh() -> void:
	for button in _buttons:
		button.text = Controls.get_prompt.callv(button.get_meta("binding"))


func _rebind(action: String, device: String) -> void:
	var capture := _CAPTURE.instantiate()
	capture.action = action
	capture.device = device
	capture.captured.connect(_on_captured.bind(action))
	add_child(capture)


func _on_captured(code: String, action: String) -> void:
	Settings.catch_up("bindings")
	var other := Controls.find_conflict(action, code)
	var words := {"key": Controls.get_label(code), "other": tr(Controls.ACTIONS.get(other, ""))}
	if not Controls.can_rebind(action, code):
		Sounds.play("error")
		var refusal := tr(
			"{key} is needed elsewhere, and Pause cannot share or swap. Pick another."
		)
		Screens.tell(self, tr("Already in use"), refusal.format(words))
		return
	if other:
		words.old = Controls.get_prompt(action, InputCode.device_of(code))
		var question := tr("{key} is set to “{other}”. Swap them, so that “{other}” becomes {old}?")
		if not await Screens.confirm(
			self, tr("Already in use"), question.format(words), tr("Swap")
		):
			return
	Controls.rebind(action, code)
