extends Control
## A run of the target clicker, from the Start button to the results.

const SETUP := "res://godot_project/clicker/setup.tscn"
const _RESULTS := preload("res://godot_project/clicker/results.tscn")
## A streak climbs this scale, in semitones.
const _HIT_NOTES: Array[int] = [0, 2, 4, 7, 9, 12]

## The chosen game. Left unset, it is the one last played.
var records: ClickerRecords
var tally := ClickerTally.new()
var running := false

var _level := 1
var _step := 0

@onready var _difficulty: FairwayDifficulty = $Difficulty
@onready var _waves: ClickerWaves = $Waves
@onready var _pause: Pause = $Pause
@onready var _hud: ClickerHud = %Hud


func _ready() -> void:
	if not records:
		records = ClickerRecords.new()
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
	%Back.pressed.connect(Screens.go.bind(SETUP))
	Sounds.set_music_level(0.4)
	reset()


func _process(delta: float) -> void:
	if not running:
		return
	tally.seconds += delta
	_show_time()
	if not records.is_practice() and tally.seconds >= records.minutes * 60.0:
		tally.seconds = records.minutes * 60.0
		finish()


## Covers every way out: the pause menu, another scene, and closing the window.
func _exit_tree() -> void:
	if running:
		records.keep(_difficulty, tally)


func _unhandled_input(event: InputEvent) -> void:
	# Esc is also the pause key, and the Pause node has had its turn; this is the gamepad's back.
	if not running and event.is_action_pressed("ui_cancel"):
		Screens.go(SETUP)


func start() -> void:
	_set_running(true)
	tally.mark(_level, _step)
	%Ready.hide()
	%Status.text = tr("Here they come!")
	_waves.start()


## Clears the targets, score, level and status. The director keeps its step.
func reset() -> void:
	_stop()
	tally = ClickerTally.new()
	_level = 1
	_difficulty.restart()
	var status := _difficulty.get_status()
	_step = status.step
	_hud.show_director(status)
	_hud.show_best(records.get_best(false), records.is_practice())
	_show_wave([])
	_show_time()
	%Banner.hide()
	%Status.text = tr("Ready when you are.")
	%Feedback.text = ""
	%Ready.show()
	%Start.grab_focus()
	_report_file_problem()


func finish() -> void:
	var old_best := records.get_best(tally.used_arrows)
	tally.mark(_level, _step)
	_stop()
	%Banner.hide()
	%Status.text = tr("The run is over.")
	var results := _RESULTS.instantiate()
	add_child(results)
	results.show_run(tally, records, old_best, _difficulty.get_status())
	results.replay_chosen.connect(_replay)
	results.setup_chosen.connect(Screens.go.bind(SETUP))
	_report_file_problem()


func _replay() -> void:
	reset()
	start()


func _stop() -> void:
	_waves.stop()
	if running:
		records.keep(_difficulty, tally)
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


func _on_stage_changed(stage: Dictionary) -> void:
	tally.score = stage.score
	_hud.show_stage(stage)
	%Field.color = stage.color
	if stage.level == _level:
		return
	if stage.level > _level:
		_show_banner(stage)
		%Status.text = tr("Up to level {level}.").format(stage)
	else:
		%Banner.hide()
		Sounds.play("level_down")
		%Status.text = tr("Back to level {level}, to catch your breath.").format(stage)
	_level = stage.level
	tally.mark(_level, _step)


func _on_target_resolved(target: ClickerTarget, hit: bool) -> void:
	if hit:
		Sounds.play("hit", pow(2.0, _HIT_NOTES[tally.streak % _HIT_NOTES.size()] / 12.0))
		tally.add_hit(target.age)
		var facts := {"time": roundi(target.age * 1000.0), "streak": tally.streak}
		%Feedback.text = tr("Hit in {time} ms · streak {streak}").format(facts)
	else:
		Sounds.play("miss")
		tally.add_miss()
		%Feedback.text = tr("Missed")


func _on_strayed() -> void:
	Sounds.play("thud", 1.0, -6.0)
	tally.strays += 1
	%Feedback.text = tr("Nothing there")


func _on_arrow_used() -> void:
	if not tally.used_arrows:
		tally.used_arrows = true
		_hud.show_best(records.get_best(true), records.is_practice())


func _on_wave_ended(result: Dictionary) -> void:
	if not result.fair:
		%Status.text = tr("That wave was cut short, so it does not count.")
		_show_wave([])
		return
	tally.add_wave(result.won)
	_step = result.step
	tally.mark(_level, _step)
	if result.change == 0:
		%Status.text = tr("Wave won.") if result.won else tr("That wave got away.")
		return
	%Status.text = (
		tr("The director eased off: bigger, slower targets.")
		if result.change < 0
		else tr("The director toughened up: smaller, quicker targets.")
	)
	Sounds.play("chime")
	_hud.show_director(_difficulty.get_status())
	if not records.is_practice():
		# The score waits for the run's end, so that the results can compare it with the old best.
		records.keep(_difficulty, ClickerTally.new())


func _on_paused(_interrupted: bool) -> void:
	_waves.withdraw_targets()


func _show_wave(outcomes: Array[bool]) -> void:
	_hud.show_wave(tally.waves + 1, _difficulty.get_wave_size(), outcomes)


func _show_time() -> void:
	var left := records.minutes * 60.0 - tally.seconds
	_hud.show_time(floori(tally.seconds) if records.is_practice() else maxi(ceili(left), 0))


## The banner lies under the targets, so it never hides one.
func _show_banner(stage: Dictionary) -> void:
	Sounds.play("level_up")
	%Banner.announce(tr("Level {level}!").format(stage), stage.color)


func _report_file_problem() -> void:
	var problem := records.take_problem()
	if problem:
		Screens.tell(self, tr("Clicker records"), problem)
