extends JobRunner
## Gets the day's lawns mown by the host and every guest who is ready.

signal crew_page_wanted

const CrewNews := preload("../parts/crew_news.gd")
const HostDriver := preload("host_driver.gd")
const Link := preload("../net/link.gd")
const Roster := preload("roster.gd")

## These two are null between jobs.
var driver: HostDriver
var scene: MowingJob
## Whether the last job was finished, but short-handed.
var went_uncounted := false

var _link: Link
var _roster: Roster


func _init(link: Link, roster: Roster) -> void:
	_link = link
	_roster = roster


func crew() -> int:
	return _roster.crew_size()


func run(day: CompanyDay, job: Dictionary) -> Dictionary:
	var result: Dictionary = await super(day, job)
	if result:
		went_uncounted = result.fair and result.disrupted
		driver.end()
	driver = null
	scene = null
	return result


func prepare(job_scene: MowingJob) -> void:
	scene = job_scene
	driver = HostDriver.new(_link, _roster, scene.job)
	scene.driver = driver
	scene.ready.connect(_offer_crew_page)
	scene.sim = MowSim.new(scene.job)
	scene.sim.ticked.connect(CrewNews.announce_terms.bind(scene), CONNECT_ONE_SHOT)


func is_short_handed(_job: Dictionary) -> bool:
	return not driver.was_fair()


## A friend who comes late needs the address and the code.
func _offer_crew_page() -> void:
	scene.pause.add_action("Your crew", crew_page_wanted.emit)
