extends Overlay
## How a run went: its figures, and charts of the score, the level and the director's steps.

signal replay_chosen
signal setup_chosen

## A click meant for the last target must not land on a button.
const _GUARD_SECONDS := 0.6


func _ready() -> void:
	%Again.pressed.connect(_replay)
	%Change.pressed.connect(setup_chosen.emit)
	%Quit.pressed.connect(Screens.go_to_title)
	create_tween().tween_callback($Guard.hide).set_delay(_GUARD_SECONDS)


func _unhandled_input(event: InputEvent) -> void:
	if is_on_top() and event.is_action_pressed("ui_cancel"):
		get_viewport().set_input_as_handled()
		setup_chosen.emit()


func show_run(
	tally: ClickerTally, records: ClickerRecords, old_best: int, status: Dictionary
) -> void:
	var is_best := not records.is_practice() and tally.score > old_best
	Sounds.play("success" if is_best else "chime")
	%NewBest.visible = is_best
	%Best.visible = not is_best
	%Best.text = (
		tr("Practice: nothing was recorded")
		if records.is_practice()
		else tr("Best {score}").format({"score": old_best})
	)
	%AdaptiveBadge.show_status(status)
	%Score.text = str(tally.score)
	%Accuracy.text = tr("{percent}%").format({"percent": roundi(tally.get_accuracy() * 100.0)})
	var reaction := tally.get_reaction_ms()
	%Reaction.text = "–" if is_nan(reaction) else tr("{time} ms").format({"time": roundi(reaction)})
	%Waves.text = "%d/%d" % [tally.waves_won, tally.waves]
	%Streak.text = str(tally.best_streak)
	for chart: LineChart in [%ScoreChart, %PaceChart]:
		chart.format_x = ClickerTally.clock
		chart.min_tick.x = 10.0
	%ScoreChart.add_series(tr("Score"), tally.scores, Palette.LEAF)
	%PaceChart.add_series(tr("Level"), tally.levels, Palette.CLAY, true)
	if status.adaptive:
		%PaceChart.add_series(tr("Director's step"), tally.steps, Palette.WATER, true)


func _replay() -> void:
	close()
	replay_chosen.emit()
