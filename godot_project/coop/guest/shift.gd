extends Node
## Opens and closes the job scene on a guest, as the host's jobs come and go.

signal began
signal ended
signal dials_wanted

const Allowance := preload("../net/allowance.gd")
const CrewNews := preload("../parts/crew_news.gd")
const GuestDriver := preload("guest_driver.gd")
const Link := preload("../net/link.gd")
const Protocol := preload("../net/protocol.gd")
const Visit := preload("visit.gd")

const _JOB := "res://godot_project/mower/job.tscn"
const _QUIET_SECONDS := 1.5

@export var visit: Visit

## These two are null between jobs.
var scene: MowingJob
var driver: GuestDriver
## The last lawn as it was finished, or null.
var photo: Image

## Building a garden is slow, so a host may not ask for one after another.
var _snapshots := Allowance.new(1.0, 10.0)


func _ready() -> void:
	visit.job_news.connect(_on_job_news)
	visit.changed.connect(_name_the_crew)
	visit.returned.connect(_on_returned)


func _physics_process(_delta: float) -> void:
	if scene and visit.is_cut_off():
		scene.hud.announce(tr("Reconnecting… Your seat is kept."))
	elif scene and visit.link.silence(Link.HOST) > _QUIET_SECONDS:
		scene.hud.announce(tr("Waiting for the host…"))
	elif scene and scene.sim.tick == 0:
		scene.hud.announce(tr("Waiting for the crew…"))


func _on_job_news(kind: Protocol.Kind, message: Dictionary) -> void:
	var sound := true
	if kind == Protocol.Kind.JOB and visit.is_ready:
		sound = _snapshots.take() and _start(message)
	elif kind in [Protocol.Kind.TICKS, Protocol.Kind.END] and scene:
		sound = driver.receive(scene.sim, message)
		if kind == Protocol.Kind.END:
			driver.play_to_the_end(scene.sim)
			_close()
	if not sound:
		visit.end("nonsense")


## The job may have ended meanwhile.
func _on_returned() -> void:
	if not visit.books.in_job:
		_close()


func _start(message: Dictionary) -> bool:
	if scene and scene.job == message.job:
		return driver.restart(scene.sim, message)
	_close()
	if JobOrder.problem_with(message.job):
		return false
	var sim := MowSim.new(message.job)
	driver = GuestDriver.new(visit.link, visit.seat)
	if not driver.restart(sim, message):
		return false
	_open(message.job, sim)
	return true


func _open(job: Dictionary, sim: MowSim) -> void:
	scene = load(_JOB).instantiate()
	scene.job = job
	scene.sim = sim
	scene.driver = driver
	scene.assists = visit.company.assists
	_name_the_crew()
	began.emit()
	add_child(scene)
	scene.hud.badge.show_step(job.adaptive, job.step)
	scene.hud.coach.may_finish = false
	scene.pause.quit_text = "Back to the lobby"
	scene.pause.quit_warning = "The others mow on, and you can join them again."
	scene.pause.explain = dials_wanted.emit
	driver.prediction.mown.connect(scene.view.lawn.painter.show_mown)
	driver.prediction.settled.connect(scene.view.lawn.painter.read_cells)
	scene.pause.quit_requested.connect(_step_out)
	sim.ticked.connect(_on_ticked)
	sim.ticked.connect(CrewNews.announce_terms.bind(scene), CONNECT_ONE_SHOT)


func _close() -> void:
	if not scene:
		return
	photo = scene.photo
	remove_child(scene)
	scene.queue_free()
	scene = null
	driver = null
	ended.emit()


func _name_the_crew() -> void:
	if not driver:
		return
	var before := driver.names
	driver.names = {}
	for player in visit.seats:
		driver.names[player.seat] = player.name
	for seat in MowSim.SEATS:
		if scene and scene.is_node_ready() and before.has(seat) != driver.names.has(seat):
			var news := tr("{name} has left.") if seat in before else tr("{name} is here.")
			scene.hud.announce(news.format({"name": before.merged(driver.names)[seat]}))


## A finished lawn stays in view until the host moves on; only stepping out closes it sooner.
func _step_out() -> void:
	visit.set_ready(false)
	_close.call_deferred()


func _on_ticked() -> void:
	_lay_own_tracks()
	for event in scene.sim.events:
		if event.kind == MowEvent.Kind.ENOUGH_CUT:
			scene.hud.announce(tr("That will do. The host says when to finish."))


## The view lays tracks under the mower that it draws, and only on grass known to be short. On a
## slow connection that mower is too far ahead, so they are also laid under the host's.
func _lay_own_tracks() -> void:
	var own := scene.sim.mowers[driver.seat]
	var drawn := driver.prediction.shown
	var view := scene.view.guides.view
	if own and drawn and view and own.speed != 0 and absi(own.turn) < MowerMotion.TOP_TURN / 3:
		for wheel in view.wheels():
			scene.view.lawn.painter.mark_track(_pose(own) * _pose(drawn).inverse() * wheel)


func _pose(mower: MowerState) -> Transform2D:
	return Transform2D(
		MowMath.radians(mower.heading), Vector2(mower.position) / MowMath.FINE_PER_CM
	)
