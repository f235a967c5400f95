class_name FinishedLawn
extends CanvasLayer
## The end of a job: the lawn is photographed, wiped from before to after, and held in view.

signal photographed(photo: Image)
signal dismissed

const _PHOTO_SHAPE := 16.0 / 9.0
## The camera pulls back meanwhile, and a key that was meant for the mower does nothing.
const _POSING_SECONDS := 0.9
## How long the lawn stays for a driver that does not hold it.
const _GLANCE_SECONDS := 2.5
const _WIPE_SHARE_A_SECOND := 0.7
const _COMPARING: Array[StringName] = [&"mow_left", &"mow_right"]

var _view: GardenView
var _driver: MowDriver
var _seconds := 0.0
var _sweep: Tween


func _ready() -> void:
	set_process(false)


func begin(sim: MowSim, view: GardenView, driver: MowDriver) -> void:
	_view = view
	_driver = driver
	%Figures.text = _figures(sim)
	%Continue.visible = driver.may_dismiss
	%Waiting.visible = not driver.may_dismiss
	set_process(true)


func _process(delta: float) -> void:
	_seconds += delta
	if not visible:
		if _seconds >= _POSING_SECONDS:
			_photograph()
			_reveal()
		return
	var push := 0.0 if Overlay.is_any_open() else Input.get_axis(_COMPARING[0], _COMPARING[1])
	if push:
		if _sweep:
			_sweep.kill()
		_wipe_to(_view.wipe.share + push * delta * _WIPE_SHARE_A_SECOND)
	if _seconds >= _GLANCE_SECONDS and _driver.may_dismiss and not _driver.holds_the_lawn:
		dismissed.emit()


func _unhandled_input(event: InputEvent) -> void:
	if not visible or not _driver.may_dismiss or not event.is_pressed() or event.is_echo():
		return
	var clicked: bool = event is InputEventMouseButton and event.button_index == MOUSE_BUTTON_LEFT
	var button := event is InputEventKey or event is InputEventJoypadButton or clicked
	if button and not _COMPARING.any(event.is_action):
		get_viewport().set_input_as_handled()
		dismissed.emit()


## Takes the last frame drawn, which has no HUD on it.
func _photograph() -> void:
	if DisplayServer.get_name() == "headless":
		return
	var frame := get_viewport().get_texture().get_image()
	var whole := Vector2(frame.get_size())
	var size := whole.min(Vector2(whole.y * _PHOTO_SHAPE, whole.x / _PHOTO_SHAPE))
	var photo := frame.get_region(Rect2i((whole - size) / 2.0, size))
	photo.convert(Image.FORMAT_RGB8)
	photographed.emit(photo)


func _reveal() -> void:
	show()
	if not Settings.is_motion_reduced():
		_sweep = create_tween().set_trans(Tween.TRANS_SINE).set_ease(Tween.EASE_IN_OUT)
		_sweep.tween_method(_wipe_to, 1.0, 0.0, 0.6)
		_sweep.tween_method(_wipe_to, 0.0, 1.0, 2.2).set_delay(0.5)


func _wipe_to(share: float) -> void:
	_view.wipe.share = share
	%Divider.visible = share < 1.0
	%Divider.anchor_left = _view.wipe.share
	%Divider.offset_left = 0.0


func _figures(sim: MowSim) -> String:
	var result := sim.result()
	var figures := {
		"cut": JobHud.percent(result.coverage),
		"time": JobHud.clock(result.seconds),
		"stripes": JobHud.percent(result.stripes),
		"tufts": JobHud.percent(result.tufts),
	}
	var timed := tr("{cut} cut in {time} · neat stripes {stripes} · tufts {tufts}")
	var untimed := tr("{cut} cut · neat stripes {stripes} · tufts {tufts}")
	var tasks := PackedStringArray()
	for task in JobTask.all_of(sim):
		tasks.append(
			tr("{task}: {figure}").format({"task": tr(task.label), "figure": task.figure()})
		)
	var mown := (timed if JobHud.is_rush(sim.order) else untimed).format(figures)
	return (mown + "\n" + " · ".join(tasks)).strip_edges()
