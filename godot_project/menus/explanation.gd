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
		$Scratch.tuning_path = game.tuning_path
		tabs.set_tab_hidden((%Dials if uses_curve else %Curves).get_index(), true)
	else:
		game = $Scratch
		var records := ClickerRecords.new()
		records.prepare(game)
		%NowHeading.text = "In your last game of the clicker"
		var problem := records.take_problem()
		if problem:
			Screens.tell.call_deferred(self, tr("Clicker records"), problem)
	var status := game.get_status()
	_show_director(status)
	_show_curves(game.get_curves(), status.curve if difficulty else "")
	var chosen := difficulty.get_dials() if difficulty else {}
	%Chosen.visible = not chosen.is_empty()
	%Chosen.text = tr("This game: {label}").format({"label": tr(chosen.get("label", ""))})
	if not uses_curve:
		%DialTable.fill($Scratch, chosen)


func _show_director(status: Dictionary) -> void:
	%Purpose.text = DirectorWords.purpose(status)
	%Policy.text = DirectorWords.policy(status)
	%Now.text = DirectorWords.now(status)
	%LastChange.text = DirectorWords.last_change(status)
	%LastChange.visible = status.adaptive
	%Steps.visible = status.adaptive
	for step in range(-status.max_ease, status.max_toughen + 1):
		var rung := Label.new()
		rung.text = DirectorWords.step_name(step)
		rung.theme_type_variation = &"InfoBadge" if step == status.step else &"Caption"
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
