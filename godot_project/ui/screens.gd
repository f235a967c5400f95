extends CanvasLayer
## The autoload `Screens`: changes scene, asks questions, and carries messages to the title.

const _QUESTION := "res://godot_project/ui/question.tscn"
const _FADE_SECONDS := 0.25

## The title is whichever scene the game starts on.
var title_path: String = ProjectSettings.get_setting("application/run/main_scene")

var _messages: Array[String] = []
var _curtain := ColorRect.new()
var _fade: Tween


func _ready() -> void:
	layer = 100
	process_mode = PROCESS_MODE_ALWAYS
	_curtain.color = Palette.CREAM
	_curtain.mouse_filter = Control.MOUSE_FILTER_IGNORE
	_curtain.set_anchors_preset(Control.PRESET_FULL_RECT)
	_curtain.hide()
	add_child(_curtain)
	add_child(FocusGuide.new())
	if Settings.load_problem:
		_messages.append(Settings.load_problem)
	_name_the_window()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED:
		_name_the_window.call_deferred()


## Replaces the current scene. `properties` are set on the new root before it enters the tree.
func go(path: String, properties := {}) -> Node:
	var scene: Node = load(path).instantiate()
	for property: String in properties:
		scene.set(property, properties[property])
	get_tree().change_scene_to_node(scene)
	get_tree().paused = false
	_lift_curtain()
	return scene


## Returns to the title, which shows `message` (already translated) if there is one.
func go_to_title(message := "") -> void:
	if message:
		_messages.append(message)
	go(title_path)


## Hands over the waiting messages, once.
func take_messages() -> Array[String]:
	var messages := _messages
	_messages = []
	return messages


## Await this for a yes or no. All text is shown as given, so translate it first.
func confirm(parent: Node, heading: String, text: String, yes: String, danger := false) -> Signal:
	var question: Node = load(_QUESTION).instantiate()
	parent.add_child(question)
	question.ask(heading, text, yes, danger)
	# A signal, not a coroutine: nested coroutines leak if the game quits while they wait.
	return question.answered


## Shows a message with one button; await it to go on once that is pressed.
func tell(parent: Node, heading: String, text: String) -> Signal:
	return confirm(parent, heading, text, "")


## Hides the screen for the first few frames of something that is not yet fit to be seen.
func drop_curtain() -> void:
	if _fade:
		_fade.kill()
	_curtain.show()
	_curtain.modulate.a = 1.0
	_fade = create_tween()
	_fade.tween_interval(_FADE_SECONDS * 1.5)
	if not Settings.is_motion_reduced():
		_fade.tween_property(_curtain, "modulate:a", 0.0, _FADE_SECONDS)
	_fade.tween_callback(_curtain.hide)


func _lift_curtain() -> void:
	if Settings.is_motion_reduced() or (_fade and _fade.is_running()):
		return
	_curtain.show()
	_curtain.modulate.a = 0.6
	_fade = create_tween()
	_fade.tween_property(_curtain, "modulate:a", 0.0, _FADE_SECONDS)
	_fade.tween_callback(_curtain.hide)
	# However fast the player moves through screens, the curtain never flickers.
	_fade.tween_interval(_FADE_SECONDS)


## Debian builds its export template with debugging on, and such an engine adds "(DEBUG)".
func _name_the_window() -> void:
	DisplayServer.window_set_title(ProjectSettings.get_setting("application/config/name"))
