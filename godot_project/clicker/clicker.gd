extends Control
## A run of the target clicker, from the Start button to the results.

## A run was played until its time was up.
signal completed(scorecard: ClickerScorecard)

const SETUP := "res://godot_project/clicker/setup.tscn"
const _RESULTS := preload("res://godot_project/clicker/results.tscn")
## A streak climbs this scale, in semitones.
const _HIT_NOTES: Array[int] = [0, 2, 4, 7, 9, 12]
## A streak is cheered each time it has grown by this much.
const _CHEER_EVERY := 5

## The chosen game. Left unset, it is the one last played.
var records: ClickerRecords
## If set, every way out calls this in place of changing the scene.
var leave: Callable
var scorecard := ClickerScorecard.new()
var running := false

var _level := 1
var _step := 0

@onready var _difficulty: FairwayDifficulty = $Difficulty
@onready var _stall: FeteStall = $Stall
@onready var _waves: ClickerWaves = $Waves
@onready var _pause: Pause = $Pause
@onready var _hud: ClickerHud = %Hud


func _ready() -> void:
	if not records:
		records = ClickerRecords.new()
	PlaytestSwitch.attach(_difficulty)
	records.prepare(_difficulty)
	_difficulty.stage_changed.connect(_on_stage_changed)
	_difficulty.encounter_ended.connect(_on_wave_ended)
	_waves.target_resolved.connect(_on_target_resolved)
	_waves.progressed.connect(_show_wave)
	_pause.opened.connect(_on_paused)
	_pause.interrupted.connect(_waves.abandon_wave)
	_hud.pause_pressed.connect(_pause.open)
	_hud.reset_pressed.connect(reset)
	$Aim.strayed.connect(_on_strayed)
	$Aim.arrow_used.connect(_on_arrow_used)
	%Start.pressed.connect(start)
	%Back.pressed.connect(_go_back)
	if leave:
		_pause.quit_text = "Leave the stall"
		_pause.quit_requested.connect(leave)
	Sounds.play_music("summer", 0.5)
	reset()


func _process(delta: float) -> void:
	if not running:
		return
	scorecard.seconds += delta
	_show_time()
	if not records.is_practice() and scorecard.seconds >= records.minutes * 60.0:
		scorecard.seconds = records.minutes * 60.0
		finish(true)


## Covers every way out: the pause menu, another scene, and closing the window.
func _exit_tree() -> void:
	if running:
		records.keep(_difficulty, scorecard)


func _unhandled_input(event: InputEvent) -> void:
	# Esc is also the pause key, and the Pause node has had its turn; this is the gamepad's back.
	if not running and event.is_action_pressed("ui_cancel"):
		get_viewport().set_input_as_handled()
		_go_back()


func start() -> void:
	_set_running(true)
	scorecard.mark(_level, _step)
	%Ready.hide()
	%Status.text = tr("Here they come!")
	_waves.start()


## Clears the targets, score, level and status. The director keeps its step.
func reset() -> void:
	_stop()
	scorecard = ClickerScorecard.new()
	_level = 1
	_difficulty.restart()
	var status := _difficulty.get_status()
	_step = status.step
	_hud.show_director(status)
	_hud.show_best(records.get_best(false), records.is_practice())
	_show_wave([])
	_show_streak()
	_show_time()
	%Shelf.show_prizes(_stall, records.get_prizes())
	%Shelf.visible = not records.is_practice()
	%Banner.hide()
	%Cheer.hide()
	%Status.text = tr("Ready when you are.")
	%Feedback.text = ""
	%Ready.show()
	%Start.grab_focus()
	_report_file_problem()


## Only a run that `is_whole` wins anything.
func finish(is_whole := false) -> void:
	var old_best := records.get_best(scorecard.used_arrows)
	var old_prizes := records.get_prizes()
	var verdict := scorecard.judged_by(_stall)
	scorecard.mark(_level, _step)
	_stop()
	%Banner.hide()
	%Cheer.hide()
	%Status.text = tr("The run is over.")
	var results := _RESULTS.instantiate()
	add_child(results)
	results.show_run(scorecard, records, old_best, _difficulty.get_status())
	results.show_verdict(_stall, verdict, is_whole, old_prizes)
	results.replay_chosen.connect(_replay)
	results.back_chosen.connect(_go_back)
	if leave:
		results.offer_only_leaving()
	if is_whole:
		records.keep_prizes(verdict.prizes)
		completed.emit(scorecard)
	_report_file_problem()


func _go_back() -> void:
	if leave:
		leave.call()
	else:
		Screens.go(SETUP)


func _replay() -> void:
	reset()
	start()


func _stop() -> void:
	_waves.stop()
	if running:
		records.keep(_difficulty, scorecard)
	_set_running(false)


func _set_running(value: bool) -> void:
	running = value
	$Aim.enabled = value
	_pause.opens_on_lost_focus = value
	for text: String in ["Reset", "End the run"]:
		_pause.remove_action(text)
	if value:
		_pause.add_action("End the run", finish)
		_pause.add_action("Reset", reset)


func _on_stage_changed(reached: Dictionary) -> void:
	var stage := ClickerStage.new(reached)
	scorecard.score = stage.score
	_hud.show_stage(stage)
	%Field.color = stage.color
	if stage.level == _level:
		return
	if stage.level > _level:
		_show_banner(stage)
		%Status.text = tr("Up to level {level}.").format({"level": stage.level})
	else:
		%Banner.hide()
		Sounds.play("level_down")
		var words := tr("Back to level {level}, to catch your breath.")
		%Status.text = words.format({"level": stage.level})
	_level = stage.level
	scorecard.mark(_level, _step)


func _on_target_resolved(target: ClickerTarget, hit: bool) -> void:
	if hit:
		Sounds.play("hit", pow(2.0, _HIT_NOTES[scorecard.streak % _HIT_NOTES.size()] / 12.0))
		scorecard.add_hit(target.age)
		%Feedback.text = tr("Hit in {time} ms").format({"time": roundi(target.age * 1000.0)})
		if scorecard.streak % _CHEER_EVERY == 0:
			Sounds.play("coin", 1.0, -6.0)
			%Cheer.announce(
				tr("{streak} in a row!").format({"streak": scorecard.streak}), Palette.SUN
			)
	else:
		Sounds.play("miss")
		scorecard.add_miss()
		%Feedback.text = tr("It got away")
	_show_streak()


func _on_strayed() -> void:
	Sounds.play("thud", 1.0, -6.0)
	scorecard.strays += 1
	%Feedback.text = tr("Nothing there")
	_show_streak()


func _on_arrow_used() -> void:
	if not scorecard.used_arrows:
		scorecard.used_arrows = true
		_hud.show_best(records.get_best(true), records.is_practice())


func _on_wave_ended(result: Dictionary) -> void:
	if not result.fair:
		%Status.text = tr("That wave was cut short, so it does not count.")
		_show_wave([])
		return
	scorecard.add_wave(result.won)
	_step = result.step
	scorecard.mark(_level, _step)
	if result.change == 0:
		%Status.text = tr("Wave won.") if result.won else tr("That wave got away.")
		return
	%Status.text = (
		tr("Made easier for you: bigger, slower targets.")
		if result.change < 0
		else tr("Made harder for you: smaller, quicker targets.")
	)
	Sounds.play("chime")
	_hud.show_director(_difficulty.get_status())
	if not records.is_practice():
		# The score waits for the run's end, so that the results can compare it with the old best.
		records.keep(_difficulty, ClickerScorecard.new())


func _on_paused(_interrupted: bool) -> void:
	_waves.withdraw_targets()


func _show_wave(outcomes: Array[bool]) -> void:
	_hud.show_wave(scorecard.waves + 1, _difficulty.get_wave_size(), outcomes)


func _show_streak() -> void:
	_hud.show_streak(scorecard.streak)
	_hud.show_medal("" if records.is_practice() else scorecard.judged_by(_stall).medal)


func _show_time() -> void:
	var left := records.minutes * 60.0 - scorecard.seconds
	_hud.show_time(floori(scorecard.seconds) if records.is_practice() else maxi(ceili(left), 0))


## The banner lies under the targets, so it never hides one.
func _show_banner(stage: ClickerStage) -> void:
	Sounds.play("level_up")
	%Banner.announce(tr("Level {level}!").format({"level": stage.level}), stage.color)


func _report_file_problem() -> void:
	var problem := records.take_problem()
	if problem:
		Screens.tell(self, tr("Your best scores"), problem)
