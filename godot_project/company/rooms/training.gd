extends CompanyRoom
## The owner: muscle for more jobs in a day, ears that miss calls when they ring, and hats.

const _LIFTS := 3
const _LIFT_SECONDS := 0.4

var _lifting: Tween


func _ready() -> void:
	%Train.chosen.connect(_train)
	%Defenders.chosen.connect(day.backend.act)


func _show(view: CompanyView) -> void:
	var body := view.body
	%Muscle.value = body.muscle
	for mark: Control in %Muscle.get_children():
		mark.visible = mark.get_index() < body.marks.size()
		if mark.visible:
			mark.anchor_left = body.marks[mark.get_index()]
			mark.anchor_right = mark.anchor_left
	%Strength.text = tr("Jobs tomorrow: {jobs}").format({"jobs": body.jobs_tomorrow})
	var fade := CompanyWords.percent(body.fade_per_day)
	var fading := tr("A day without training loses {fade}%.").format({"fade": fade})
	%Fade.text = fading if body.fade_per_day else tr("On this setting, muscle never fades.")
	%Train.show_item(body.train)
	%Train.visible = body.can_gain
	CompanyWords.put(%Fit, "" if body.can_gain else body.train.why.said())
	%Hearing.visible = body.ears_fill
	%Ears.value = body.ears
	var missed := CompanyWords.percent(body.missed_calls)
	%Missed.text = tr("Calls missed: {share}%").format({"share": missed})
	%Defenders.show_item(body.defenders)
	%Worn.visible = body.has_defenders
	%Hat.texture = CompanyArt.picture("hats/" + view.hat, "hats/straw")
	CardList.fill(%Hats, TILE, Tile.of_rewards(view, "hat"), _choose_tile)


func _train(action: CompanyViews.Action) -> void:
	if not day.backend.act(action, "level_up") or Settings.is_motion_reduced():
		return
	_lifting = create_tween().set_loops(_LIFTS)
	for pose: String in ["props/lifting", "props/resting"]:
		_lifting.tween_callback(%You.set_texture.bind(CompanyArt.picture(pose)))
		_lifting.tween_interval(_LIFT_SECONDS)
