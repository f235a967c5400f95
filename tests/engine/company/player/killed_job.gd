extends Node
## Opens the save "1" and mows carelessly until it is killed, saying how the lawn stands as it goes.
## It carries on with a kept job if there is one, and quits once the job has been reviewed.

const CompanyPlayer := preload("company_player.gd")
const SmallLawns := preload("../../coop/puppet/small_lawns.gd")

const _SAVE := "user://companies/1.json"

var _player := CompanyPlayer.new()


## Mows far faster than a person, but in real time while a save is on its way to the disk.
class Hasty:
	extends AutoMower
	var saving := false
	var file_before: String

	func advance(sim: MowSim, local_input: int) -> void:
		saving = saving and FileAccess.get_md5(_SAVE) == file_before
		if saving:
			OS.delay_msec(1000 / MowMath.TICKS_PER_SECOND)
		for tick in MowMath.TICKS_PER_SECOND:
			super(sim, local_input)
			if saving or sim.finished:
				return


class Watched:
	extends JobRunner
	var driver := Hasty.new("careless")
	var scene: MowingJob

	func run(day: CompanyDay, job: Dictionary) -> Dictionary:
		job.debris.merge({"stones": 8, "sprinklers": 4}, true)
		return await super(day, job)

	func prepare(job_scene: MowingJob) -> void:
		scene = job_scene
		scene.driver = driver
		scene.progressed.connect(_on_noted.unbind(2))
		scene.ready.connect(func() -> void: scene.sim.ticked.connect(_on_ticked))

	func _on_noted() -> void:
		driver.saving = true
		driver.file_before = FileAccess.get_md5(_SAVE)
		var sim := scene.sim
		var lawn := [sim.grass.cells, sim.grass.lean, sim.hazards.states, sim.mowers[0].position]
		var stands := {
			"seconds": sim.seconds(), "lawn": hash(lawn), "mishaps": sim.result().mishaps
		}
		print("noted: ", JSON.stringify(stands))

	func _on_ticked() -> void:
		if scene.sim.tick % 10 == 0:
			print("at: %f %f" % [scene.sim.seconds(), scene.sim.coverage()])
		if scene.sim.finished:
			print("finished")


func _ready() -> void:
	add_child(_player)
	await _player.settle()
	# Changing scene would free this one.
	get_tree().current_scene = null
	get_window().size = Vector2i(1280, 720)
	var day: CompanyDay = Screens.go("res://godot_project/company/day.tscn", {"slot": "1"})
	await _player.settle()
	day.job_runner = Watched.new()
	if "small" in OS.get_cmdline_user_args():
		day.job_runner = SmallLawns.new(day.job_runner)
	day.reviewed.connect(get_tree().quit.call_deferred.unbind(1))
	if day.backend.shown.kept_job:
		await _player.press_named("CarryOn")
	else:
		await _player.press_named("Continue")
		day.take_job(day.backend.shown.offers[0].id)
