extends RefCounted
## What the host and the guests are all told over a shared lawn.


## Only the host took the call, so everyone is told the terms as the job begins.
static func announce_terms(scene: MowingJob) -> void:
	var job := scene.job
	if job.crew > 1:
		var terms := {"crew": job.crew, "area": job.area_m2, "pay": CompanyWords.money(job.price)}
		scene.hud.announce(scene.tr("A crew of {crew}: {area} m² for {pay}").format(terms))
