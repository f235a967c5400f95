extends JobRunner
## Runs the real job scene, with another driver if one is given.

var driver: MowDriver
## The job scene, while there is one.
var scene: MowingJob


func prepare(job_scene: MowingJob) -> void:
	scene = job_scene
	if driver:
		scene.driver = driver
