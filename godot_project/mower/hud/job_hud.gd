class_name JobHud
extends CanvasLayer
## Progress by zone and task, the tool in hand, the bag, the gauges, prompts and news.

const _ZONE_ROW := preload("res://godot_project/mower/hud/zone_row.tscn")
const _NEWS_SECONDS := 2.4
## Figures are redrawn this often; faster is only harder to read.
const _REFRESH_TICKS := 6
## A warning stays this long after its cause, so that it never blinks.
const _WARNING_TICKS := 90
const _GAP := 14.0
const _WIDEST_ADVICE := 600.0
const _NEWS := {
	MowEvent.Kind.WINDOW_BROKEN: "Smash! There goes a window.",  # translate
	MowEvent.Kind.CAR_DENTED: "Donk! That dented the car.",  # translate
	MowEvent.Kind.HOSE_CUT: "That was the hose.",  # translate
	MowEvent.Kind.SPRINKLER_CUT: "That was a sprinkler.",  # translate
	MowEvent.Kind.BALL_IN: "It's in!",  # translate
	MowEvent.Kind.FLOWERS_CUT: "Mind the flowers!",  # translate
	MowEvent.Kind.SCUFFED: "That turn scuffed the green.",  # translate
}
const _HITS := {
	&"loose": "Crunch! Clear things away before you mow over them.",  # translate
	&"slab": "Clank! The blade hit a slab.",  # translate
	&"root": "Thunk! The blade hit a root.",  # translate
	&"stone": "Ping! A stone goes flying.",  # translate
}

var coach := Coach.new()

var _sim: MowSim
var _tasks: Array[JobTask]
var _advice: Array = [null]
var _news_left := 0.0
var _straining_ticks := 0
var _pleased := false
var _in_hand := -1
var _seat := 0

@onready var badge: AdaptiveBadge = %Badge


static func clock(seconds: float) -> String:
	return "%d:%02d" % [int(seconds) / 60, int(seconds) % 60]


static func percent(share: float) -> String:
	var number := CompanyWords.percent(share)
	return TranslationServer.translate("{number}%").format({"number": number})  # translate


## Only a rush call is timed.
static func is_rush(job: JobOrder) -> bool:
	return job.standards.seconds > 0


func show_job(sim: MowSim) -> void:
	var job := sim.order
	_sim = sim
	coach.begin(sim)
	var is_showpiece := GardenPlans.is_showpiece(job.garden)
	%Client.text = GardenPlans.label(job.garden) if is_showpiece else job.client
	%Ears.value = job.ears_ringing
	%Ears.visible = %Ears.value > 0.0
	%Mark.anchor_left = maxf(job.finish_from, coach.hoped_for)
	%Mark.anchor_right = %Mark.anchor_left
	for zone_name in sim.garden.zone_names:
		var row := _ZONE_ROW.instantiate()
		row.get_node("Name").text = zone_name
		%Zones.add_child(row)
	_tasks = JobTask.all_of(sim)
	%Rule.visible = not _tasks.is_empty()
	for task in _tasks:
		var row := _ZONE_ROW.instantiate()
		row.get_node("Name").text = task.label
		row.get_node("Name").theme_type_variation = &""
		%Tasks.add_child(row)
	%NextTool.visible = sim.toolbox.tools.size() > 1
	%Rush.visible = is_rush(job)
	%Speech.say(job, sim.garden)
	_pleased = sim.can_finish() and sim.coverage() >= coach.hoped_for
	sim.ticked.connect(_on_ticked)
	_show_figures()


## Without the gauges, what would only be heard is put in words.
func show_gauges(shown: bool) -> void:
	%Gauges.visible = shown
	%Ringing.visible = %Ears.value > %Ears.warning_from and not shown


## Call once a physics frame. [param finishing] is how far the hold to finish has got, 0 to 1.
func follow(mower: MowerState, finishing: float) -> void:
	_seat = mower.seat
	coach.watch(_sim, mower)
	%Speech.visible = %Speech.visible and not mower.running and mower.walked == 0
	%Pace.value = absf(mower.speed) / (_sim.tool_of(mower).pace * (1000 - mower.sag()) * 0.0015)
	%Load.value = mower.strain / 1150.0
	_straining_ticks = _WARNING_TICKS if mower.sag() > 0 else maxi(_straining_ticks - 1, 0)
	%Straining.visible = _straining_ticks > 0 and not %Gauges.visible
	%Remedy.visible = %Straining.visible
	# The panel shrinks, so that nothing left in that corner hides under it.
	%Zones.visible = not coach.highlighting
	%Tasks.visible = not coach.highlighting
	%Rule.visible = not coach.highlighting and not _tasks.is_empty()
	%Help.visible = not mower.running and mower.speed == 0
	%Finishing.value = finishing
	%Finishing.visible = finishing > 0.0 and coach.may_finish
	_fit_between_the_corners()
	if Engine.get_physics_frames() % _REFRESH_TICKS == 0:
		_show_figures()
		_show_tool(mower)
		_show_advice([] if _sim.finished else coach.advice(_sim, mower))


## Shows a line of news for a moment. Translate it first.
func announce(text: String) -> void:
	%News.text = text
	%News.show()
	_news_left = _NEWS_SECONDS


## Takes the notice that MowingCompany sends.
func tell_of_failed_save(notice: Dictionary) -> void:
	announce(CompanyText.say(notice))
	_news_left *= 3.0


func _process(delta: float) -> void:
	_news_left -= delta
	%News.modulate.a = clampf(_news_left * 3.0, 0.0, 1.0)
	%News.visible = _news_left > 0.0


func _fit_between_the_corners() -> void:
	%News.offset_left = maxf($Screen/Lawn.size.x, $Screen/Corner.size.x) + _GAP * 2.0
	%News.offset_right = -%News.offset_left
	var corner := maxf($Screen/BagPanel.size.x, %Gauges.size.x if %Gauges.visible else 0.0)
	var room: float = $Screen.size.x - (corner + _GAP * 3.0) * 2.0
	%Lesson.custom_minimum_size.x = minf(room, _WIDEST_ADVICE)


func _show_figures() -> void:
	%Coverage.text = percent(_sim.coverage())
	%Progress.value = _sim.coverage()
	for zone in %Zones.get_child_count():
		var share := float(_sim.grass.zone_cut[zone]) / maxi(_sim.grass.zone_cells[zone], 1)
		var label: Label = %Zones.get_child(zone).get_node("Share")
		label.text = tr("Done") if _sim.grass.zone_done(zone) else percent(share)
		label.theme_type_variation = &"GoodLabel" if _sim.grass.zone_done(zone) else &"Caption"
	for index in _tasks.size():
		var label: Label = %Tasks.get_child(index).get_node("Share")
		label.text = _tasks[index].figure()
		label.theme_type_variation = &"GoodLabel" if _tasks[index].is_done() else &""
	%Tufts.text = tr("Tufts {share}").format({"share": percent(_sim.tufts())})
	var hopes := _sim.order.standards
	var left := hopes.seconds - floori(_sim.seconds())
	%Time.text = clock(left) if left >= 0 else tr("Time is up")
	%Hopes.visible = hopes.coverage > 0.0
	if %Hopes.visible:
		var figures := {
			"coverage": percent(coach.hoped_for),
			"tufts": percent(hopes.tufts),
			"time": clock(hopes.seconds),
		}
		var timed := tr("Hopes for {coverage} cut in {time},\nwith tufts at {tufts} or less")
		var untimed := tr(
			"Hopes for {coverage} cut,\nwith tufts at {tufts} or less.\nTake your time."
		)
		%Hopes.text = (timed if is_rush(_sim.order) else untimed).format(figures)


func _show_tool(mower: MowerState) -> void:
	var pushing := mower.has_push_mower()
	%Tool.text = _sim.tool_of(mower).label
	%Tool.visible = not pushing
	%Bag.visible = pushing
	%BagCaption.visible = pushing
	if _in_hand != mower.tool:
		_in_hand = mower.tool
		var next := tr(_sim.toolbox.next_for(mower).label)
		%NextTool.text = tr("Next: {tool}").format({"tool": next})
	_show_bag(_sim.bag_share(mower))


func _show_bag(share: float) -> void:
	%Bag.value = share
	%Bag.theme_type_variation = (
		&"DangerBar" if share >= 1 else &"WarningBar" if share > 0.8 else &""
	)
	var caption := tr("Bag full") if share >= 1.0 else tr("Bag {share}")
	%BagCaption.text = caption.format({"share": percent(share)})


func _show_advice(advice: Array) -> void:
	if advice == _advice:
		return
	_advice = advice
	%Advice.visible = not advice.is_empty()
	if advice.is_empty():
		return  # Emptied while hidden, the panel would come back at its empty size.
	%Lesson.text = advice[0]
	%Lesson.visible = not %Lesson.text.is_empty()
	%Prompts.visible = advice.size() > 1
	for index in %Prompts.get_child_count():
		var prompt: ButtonPrompt = %Prompts.get_child(index)
		prompt.visible = advice.size() > index * 2 + 2
		if prompt.visible:
			prompt.action = advice[index * 2 + 1]
			prompt.text = advice[index * 2 + 2]


func _on_ticked() -> void:
	for event in _sim.events:
		if event.kind in _NEWS:
			announce(tr(_NEWS[event.kind]))
		elif event.kind == MowEvent.Kind.BLADE_HIT:
			announce(tr(_HITS[_sim.hazards.pieces[event.value].kind]))
			if event.seat == _seat:
				coach.notice_a_hit(_sim.hazards.pieces[event.value].kind)
		elif event.kind in [MowEvent.Kind.CUE_KEPT, MowEvent.Kind.CUE_MISSED]:
			announce(tr(Coach.verdict_on_cue(_sim, event.kind == MowEvent.Kind.CUE_KEPT)))
		elif event.kind == MowEvent.Kind.STARTLED:
			announce(tr(_sim.hazards.pieces[event.value].thing.words))
		elif event.kind == MowEvent.Kind.ZONE_DONE:
			announce(tr("{zone}: done!").format({"zone": tr(_sim.garden.zone_names[event.value])}))
		elif event.kind == MowEvent.Kind.FOUND:
			var thing := tr(_sim.order.find_name) if _sim.order.find_name else tr("something lost")
			announce(tr("Found: {thing}!").format({"thing": thing}))
	if not _pleased and _sim.can_finish() and _sim.coverage() >= coach.hoped_for:
		_pleased = true
		if _tasks.any(JobTask.is_open):
			announce(tr("The grass will do. There is more to earn."))
		else:
			announce(tr("That will do. Finish when you like."))
	if _sim.finished:
		_show_figures()
