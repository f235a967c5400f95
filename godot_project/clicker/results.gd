extends Overlay
## How a run went: its figures, what it won, and charts of the score, the level and the steps.

signal replay_chosen
signal back_chosen

## A click meant for the last target must not land on a button.
const _GUARD_SECONDS := 0.6
const _PRIZE_PX := 60.0
const _MEDALS := {"bronze": "Bronze medal", "silver": "Silver medal", "gold": "Gold medal"}


func _ready() -> void:
	%Again.pressed.connect(_replay)
	%Change.pressed.connect(_go_back)
	%Quit.pressed.connect(Screens.go_to_title)
	create_tween().tween_callback($Guard.hide).set_delay(_GUARD_SECONDS)


func _unhandled_input(event: InputEvent) -> void:
	if is_on_top() and event.is_action_pressed("ui_cancel"):
		get_viewport().set_input_as_handled()
		_go_back()


func show_run(
	scorecard: ClickerScorecard, records: ClickerRecords, old_best: int, status: Dictionary
) -> void:
	var is_best := not records.is_practice() and scorecard.score > old_best
	Sounds.play("success" if is_best else "chime")
	%NewBest.visible = is_best
	%Best.visible = not is_best
	%Best.text = (
		tr("Practice: nothing was recorded")
		if records.is_practice()
		else tr("Best {score}").format({"score": old_best})
	)
	%AdaptiveBadge.show_status(status)
	%Score.text = str(scorecard.score)
	var reaction := scorecard.get_reaction_ms()
	%Reaction.text = "–" if is_nan(reaction) else tr("{time} ms").format({"time": roundi(reaction)})
	%Waves.text = "%d/%d" % [scorecard.waves_won, scorecard.waves]
	%Streak.text = str(scorecard.best_streak)
	for chart: FairwayLineChart in [%ScoreChart, %PaceChart]:
		chart.format_x = ClickerScorecard.clock
		chart.min_tick.x = 10.0
	%ScoreChart.add_series(tr("Score"), scorecard.scores, Palette.LEAF)
	%PaceChart.add_series(tr("Level"), scorecard.levels, Palette.CLAY, true)
	if status.adaptive:
		%PaceChart.add_series(tr("Harder or easier"), scorecard.steps, Palette.WATER, true)


## `old_prizes` are those that were won before this run.
func show_verdict(
	stall: FeteStall, verdict: StallViews.Verdict, is_whole: bool, old_prizes: Array[String]
) -> void:
	%Accuracy.text = tr("{percent}%").format({"percent": verdict.percent})
	var medal := verdict.medal if is_whole else ""
	%Medal.texture = ClickerPrize.medal_picture(medal if medal else "bronze")
	%Medal.modulate = Color.WHITE if medal else ClickerHud.UNWON
	%MedalName.text = _MEDALS.get(medal, "No medal")
	%NewPrizes.hide()
	%Advice.text = tr("Medals are for timed runs, played to the end.")
	if not is_whole:
		return
	var names := PackedStringArray()
	var next: ClickerPrize
	for entry: Dictionary in stall.get_prizes():
		var prize: ClickerPrize = ClickerPrize.new().read(entry)
		if prize.id in old_prizes:
			continue
		if prize.id in verdict.prizes:
			names.append(tr(prize.label))
			_add_new_prize(prize)
		elif not next:
			next = prize
	%Advice.text = tr("You have won every prize on the shelf.")
	if names:
		%Advice.text = tr("You win: {prizes}").format({"prizes": ", ".join(names)})
	elif next:
		var words := {"prize": tr(next.label), "terms": next.terms()}
		%Advice.text = tr("Next prize: {prize}. {terms}.").format(words)


## At a company's fête there is no other game to choose, and no title to go to.
func offer_only_leaving() -> void:
	%Quit.hide()
	%Change.text = "Leave the stall"


func _add_new_prize(prize: ClickerPrize) -> void:
	var picture: TextureRect = %Medal.duplicate()
	picture.unique_name_in_owner = false
	picture.texture = prize.picture()
	picture.modulate = Color.WHITE
	picture.custom_minimum_size = Vector2.ONE * _PRIZE_PX
	%NewPrizes.add_child(picture)
	%NewPrizes.show()


func _go_back() -> void:
	close()
	back_chosen.emit()


func _replay() -> void:
	close()
	replay_chosen.emit()
