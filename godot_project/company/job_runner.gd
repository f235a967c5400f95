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


## Await this for the job's result. It is empty if the game quit first.
func run(day: CompanyDay, job: Dictionary) -> Dictionary:
	var scene: MowingJob = load(_JOB).instantiate()
	scene.job = job
	scene.assists = day.backend.shown.assists
	scene.difficulty = day.backend.difficulty
	scene.progressed.connect(day.backend.company.note_job)
	prepare(scene)
	day.add_child(scene)
	var result := {}
	scene.finished.connect(func(reported: Dictionary) -> void: result.merge(reported))
	scene.finished.connect(func(_result: Dictionary) -> void: photo = scene.photo)
	scene.finished.connect(scene.queue_free.unbind(1))
	# Unlike `finished`, this also comes when the game quits, so that no wait is left to leak.
	await scene.tree_exited
	return result


## Called before the job scene enters the tree: the place to give it another driver.
func prepare(_scene: MowingJob) -> void:
	pass
