extends TabbedPage
## "How difficulty works": the director and what it last did, the curves, and the dials.

## The game being played. Without one, the page tells of the clicker's last game.
var difficulty: FairwayDifficulty
## True in the clicker, which has a curve and no dials; the mowing game is the other way round.
var uses_curve := false


func _ready() -> void:
	super()
	var game := difficulty
	if game:
		tabs.set_tab_hidden((%Costs if uses_curve else %Pace).get_index(), true)
	else:
		game = $Scratch
		var records := ClickerRecords.new()
		records.prepare(game)
		%NowHeading.text = "At the fête stall"
		var problem := records.take_problem()
		if problem:
			Screens.tell.call_deferred(self, tr("Your best scores"), problem)
	var status := game.get_status()
	_show_director(DirectorWords.new(status))
	_show_curves(game.get_curves(), status.curve if difficulty else "")
	var chosen := difficulty.get_dials() if difficulty else {}
	%Chosen.visible = not chosen.is_empty()
	%Chosen.text = tr("This game: {label}").format({"label": tr(chosen.get("label", ""))})
	if not uses_curve:
		%DialTable.fill(game, difficulty != null)


func _show_director(words: DirectorWords) -> void:
	%Purpose.text = words.purpose()
	%Policy.text = words.policy()
	%Now.text = words.now()
	%LastChange.text = words.last_change()
	for part: Control in [%Policy, %LastChange, %Steps]:
		part.visible = words.adaptive
	for step: int in words.steps:
		var rung := Label.new()
		rung.text = AdaptiveBadge.step_words(step)
		rung.theme_type_variation = &"InfoBadge" if step == words.step else &"Caption"
		rung.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
		rung.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		%Steps.add_child(rung)


func _show_curves(curves: Array, playing: String) -> void:
	for curve: Dictionary in curves:
		var title := Label.new()
		title.text = curve.label
		title.theme_type_variation = &"Badge" if curve.name == playing else &"Subheading"
		%CurveTable.add_child(title)
		var description := Label.new()
		description.text = curve.description
		description.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
		description.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		%CurveTable.add_child(description)
