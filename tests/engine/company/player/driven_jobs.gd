extends JobRunner
## Runs the real job scene, with another driver if one is given.

var driver: MowDriver
## The job scene, while there is one.
var scene: MowingJob
var size_of_crew := 1


func crew() -> int:
	return size_of_crew


func prepare(job_scene: MowingJob) -> void:
	scene = job_scene
	if driver:
		scene.driver = driver
