class_name JobRunner
extends RefCounted
## How the day screen gets a lawn mown: by this player, alone. Replace CompanyDay.job_runner with
## a subclass to mow any other way.

const _JOB := "res://godot_project/mower/job.tscn"

## Of the lawn last mown; null if it was left unfinished.
var photo: Image


## How many will mow the next job, which sets its size and pay.
func crew() -> int:
	return 1


## Await this for the job's result. It is empty if the player stopped part-way, or the game quit.
func run(day: CompanyDay, job: Dictionary) -> Dictionary:
	var scene: MowingJob = load(_JOB).instantiate()
	scene.job = job
	scene.resumed = day.resumed
	# A crew that fell short in an earlier sitting stays short.
	var was_disrupted: bool = day.resumed.get("result", {}).get("disrupted", false)
	scene.assists = day.backend.shown.assists
	scene.difficulty = day.backend.difficulty
	scene.progressed.connect(_note.bind(day.backend.company, job, was_disrupted))
	prepare(scene)
	day.add_child(scene)
	_offer_a_break(day, scene)
	var result := {}
	scene.finished.connect(func(reported: Dictionary) -> void: result.merge(reported))
	scene.finished.connect(func(_result: Dictionary) -> void: photo = scene.photo)
	scene.finished.connect(scene.queue_free.unbind(1))
	# Unlike `finished`, this also comes when the game quits, so that no wait is left to leak.
	await scene.tree_exited
	if result:
		result.disrupted = was_disrupted or is_short_handed(job)
	return result


## Called before the job scene enters the tree: the place to give it another driver.
func prepare(_scene: MowingJob) -> void:
	pass


## Whether fewer have mown than the job was sized for, so that it says nothing of their skill.
func is_short_handed(job: Dictionary) -> bool:
	return crew() < job.crew


func _offer_a_break(day: CompanyDay, scene: MowingJob) -> void:
	scene.pause.add_action("Save and quit", _save_and_quit.bind(day, scene))
	day.backend.company.save_failed.connect(scene.hud.tell_of_failed_save)


func _save_and_quit(day: CompanyDay, scene: MowingJob) -> void:
	scene.note_progress()
	day.leave()


func _note(
	result: Dictionary,
	lawn: Dictionary,
	company: MowingCompany,
	job: Dictionary,
	was_disrupted: bool
) -> void:
	result.disrupted = was_disrupted or is_short_handed(job)
	# A few ticks may run between closing the company and closing the window.
	if company.is_open():
		company.note_job(result, lawn)
