extends "coop_test.gd"
## The base of tests in which a guest, on screen, mows with a host who is not.

const CrewRunner := preload("res://godot_project/coop/host/crew_runner.gd")

var guest: Join
var crew: CrewRunner


## Lays `changes` over each job before the crew's runner sees it.
class Altering:
	extends JobRunner
	var runner: JobRunner
	var changes: Dictionary

	func crew() -> int:
		return runner.crew()

	func run(day: CompanyDay, job: Dictionary) -> Dictionary:
		return await runner.run(day, job.merged(changes, true))


func gather() -> void:
	await host_unseen()
	crew = day.job_runner
	guest = await enter_lobby(host.door.code)
	await choose("I'm ready")
	await eventually(func() -> bool: return crew.crew() == 2)


func start_a_job(changes := {}) -> void:
	if not guest:
		await gather()
	var altering := Altering.new()
	altering.runner = crew
	altering.changes = changes
	day.job_runner = altering
	day.take_job(day.backend.shown.offers[0].id)
	await eventually(func() -> bool: return guest.shift.scene != null and own() != null)


## The guest's mower, as the guest sees it.
func own() -> MowerState:
	return guest.shift.driver.prediction.shown


func true_sim() -> MowSim:
	return crew.scene.sim
