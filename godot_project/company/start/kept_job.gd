extends Overlay
## Opens with a company whose last job was stopped part-way: carry on, with friends or alone.

var day: CompanyDay


func _ready() -> void:
	var job := day.backend.shown.kept_job
	%Portrait.show_person(job.household, "pleased")
	%Client.text = tr(job.title if job.title else job.client)
	%Progress.value = job.coverage
	%Share.text = tr("{share}% cut").format({"share": CompanyWords.percent(job.coverage)})
	var sized := tr(
		"This lawn was taken on by a crew of {crew}. Invite them back, or mow on alone."
	)
	CompanyWords.put(%Crew, sized.format({"crew": job.crew}) if job.crew > 1 else "")
	%Abandon.visible = not job.can_finish
	%CarryOn.pressed.connect(_close_then.bind(day.resume_job))
	%Invite.pressed.connect(day.invite_friends)
	%Abandon.pressed.connect(_abandon)
	%Leave.pressed.connect(day.leave)
	CompanyMotion.pop(%Panel, 0.0, 0.92)


func _unhandled_input(event: InputEvent) -> void:
	if is_on_top() and event.is_action_pressed("ui_cancel"):
		get_viewport().set_input_as_handled()
		Sounds.play("back")
		day.leave()


func _abandon() -> void:
	var heading := tr("Abandon the job")
	var loss := tr("You are not paid, any damage stands, and the lawn must be mown from the start.")
	if await Screens.confirm(self, heading, loss, heading, true):
		_close_then(day.abandon_kept_job)


func _close_then(action: Callable) -> void:
	close()
	action.call()
