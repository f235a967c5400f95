extends Overlay
## Waits for the key or button to bind. Esc, a click or a few seconds of nothing cancel it.

signal captured(code: String)

const SECONDS := 5.0

var action := ""
var device := ""

var _left := SECONDS


func _ready() -> void:
	var words := {"action": tr(Controls.ACTIONS[action])}
	%Heading.text = (
		tr("Press a key for “{action}”").format(words)
		if device == "keyboard"
		else tr("Press a gamepad button for “{action}”").format(words)
	)


func _process(delta: float) -> void:
	_left -= delta
	%Time.value = _left / SECONDS
	if _left <= 0.0:
		close()


func _input(event: InputEvent) -> void:
	if not is_on_top():
		return
	get_viewport().set_input_as_handled()
	if event is InputEventJoypadMotion:
		if absf(event.axis_value) < Controls.STICK_THRESHOLD:
			return
	elif not event.is_pressed() or event.is_echo():
		return
	var code := InputCode.from_event(event)
	var cancels := code == "key:%d" % KEY_ESCAPE and action != "pause"
	if code and InputCode.device_of(code) == device and not cancels:
		close()
		captured.emit(code)
	elif event is InputEventMouseButton or event.is_action("ui_cancel"):
		close()
