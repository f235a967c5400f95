extends JobRunner
## Hands another runner each job with the smallest lawn and a wide, quick mower, to save time.

var _runner: JobRunner


func _init(runner: JobRunner) -> void:
	_runner = runner


func crew() -> int:
	return _runner.crew()


func run(day: CompanyDay, job: Dictionary) -> Dictionary:
	job.area_m2 = 50
	job.mower.merge({"deck_m": 0.8, "pace_mps": 2.6, "power": 2.0, "bag_l": 500.0}, true)
	return await _runner.run(day, job)
