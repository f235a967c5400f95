class_name MowingJob
extends Node
## One mowing job, from the cord to the result. Set it up, then add it to the tree.

## Emitted once. The result's `fair` is false if the job was abandoned.
signal finished(result: Dictionary)
## The result so far and the lawn as it stands, for the company to save: as the job opens, after any
## damage, every 15 seconds, on pausing and as the window closes.
signal progressed(result: Dictionary, lawn: Dictionary)

const _PROGRESS_TICKS := 15 * MowMath.TICKS_PER_SECOND
const _WORTH_SAVING: Array[MowEvent.Kind] = [
	MowEvent.Kind.BLADE_HIT,
	MowEvent.Kind.HOSE_CUT,
	MowEvent.Kind.SPRINKLER_CUT,
	MowEvent.Kind.ENOUGH_CUT,
	MowEvent.Kind.FINISHED,
]

## The job, as the company gives it.
var job: Dictionary = {}
## To carry on with a job, the `result` and the `lawn` that [signal progressed] last gave.
var resumed: Dictionary = {}
## Whether `line_assist`, `wheel_tracks` and `gauges` are on for a player who has not chosen.
var assists: Dictionary = {}
## Where the ticks come from. The default is this player, alone.
var driver := MowDriver.new()
## The FairwayDifficulty that the pause menu describes, if there is one.
var difficulty: Node
## Built from [member job] on entering the tree, unless one is given.
var sim: MowSim
## The finished lawn, by the time of [signal finished]. Null if abandoned, or with no display.
var photo: Image

var _controls := PlayerControls.new()
var _kept: KeptLawn
var _reported := false
var _asked_to_finish := false

@onready var pause: Pause = $Pause
@onready var hud: JobHud = $Hud
@onready var view: GardenView = $View
@onready var ending: FinishedLawn = $Ending


func _ready() -> void:
	if not sim:
		sim = MowSim.new(job)
	_kept = KeptLawn.new(sim)
	# The view sees the lawn uncut first, for the finished lawn's "before".
	view.show_job(sim, driver)
	if resumed:
		Screens.drop_curtain()
		_kept.restore(resumed.lawn, resumed.result)
	driver.begin(sim)
	view.follow_mowers()
	hud.show_job(sim)
	hud.badge.show_step(sim.order.adaptive, sim.order.step)
	$Sound.play_job(sim, driver)
	MetShowpieces.new().note(sim.order.showpiece)
	pause.difficulty = difficulty
	pause.pauses_game = driver.can_pause
	pause.quit_requested.connect(_leave)
	pause.opened.connect(note_progress.unbind(1))
	pause.resumed.connect(_controls.keep_bar)
	ending.photographed.connect(func(image: Image) -> void: photo = image)
	ending.dismissed.connect(move_on)
	Settings.changed.connect(_apply_settings.unbind(2))
	_apply_settings()
	sim.ticked.connect(_on_ticked)
	Heap.give_back()
	if sim.problem:
		abandon.call_deferred()
	else:
		note_progress()


func _exit_tree() -> void:
	Heap.give_back.call_deferred()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		note_progress()


func _physics_process(_delta: float) -> void:
	var own := driver.shown_mower(sim, driver.seat)
	var input := 0
	if own and Overlay.is_any_open():
		input = own.last_input & MowInput.BAR
	elif own:
		input = _controls.read(sim, own)
	driver.advance(sim, input | (MowInput.FINISH if _asked_to_finish else 0))
	view.follow_mowers()
	view.highlighting = _controls.highlighting and not Overlay.is_any_open()
	hud.coach.highlighting = view.highlighting
	$Sound.tool_art = view.guides.view.tool_art if view.guides.view else null
	if own:
		hud.follow(own, float(_controls.finish_ticks) / PlayerControls.FINISH_TICKS)
	if _would_be_finished() and hud.coach.may_finish and pause.quit_warning:
		pause.quit_text = "Finish the job"  # translate
		pause.quit_warning = ""
	if sim.finished and hud.visible:
		pause.close()
		# A guest may tire of waiting for the host.
		pause.enabled = not driver.may_dismiss
		hud.hide()
		ending.begin(sim, view, driver)


## Emits [signal progressed] now.
func note_progress() -> void:
	if not _reported and progressed.has_connections():
		progressed.emit(_kept.result(_would_be_finished()), _kept.save())


## Ends the job at once. Leaving a lawn that could be finished is finishing it; any other is unfair.
func abandon() -> void:
	_report(_would_be_finished())


## Stops admiring the finished lawn.
func move_on() -> void:
	if sim.finished:
		_report(true)


## A lawn that could be finished gets its ending and its photo.
func _leave() -> void:
	_asked_to_finish = _would_be_finished()
	if not _asked_to_finish:
		abandon()


func _would_be_finished() -> bool:
	return sim.finished or (sim.can_finish() and hud.coach.may_finish)


func _on_ticked() -> void:
	var news := sim.events.any(func(event: MowEvent) -> bool: return event.kind in _WORTH_SAVING)
	if news or (sim.tick % _PROGRESS_TICKS == 0 and sim.is_under_way()):
		note_progress()


func _report(fair: bool) -> void:
	if not _reported:
		_reported = true
		pause.enabled = false
		set_physics_process(false)
		finished.emit(_kept.result(fair))


func _apply_settings() -> void:
	_controls.line_assist = _is_on("line_assist")
	_controls.toggle_bar = Settings.get_value("bar_mode") == "toggle"
	_controls.one_press = Settings.get_value("one_press")
	hud.coach.toggle_bar = _controls.toggle_bar
	hud.coach.one_press = _controls.one_press
	hud.show_gauges(_is_on("gauges"))
	var contrast: float = Settings.get_value("stripe_contrast")
	view.apply_preferences(_is_on("wheel_tracks"), Settings.is_motion_reduced(), contrast)
	$Sound.ringing = 0.0 if Settings.get_value("mute_ringing") else sim.order.ears_ringing


func _is_on(assist: String) -> bool:
	return Settings.is_assist_on(assist, assists.get(assist, false))
