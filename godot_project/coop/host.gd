extends Node
## Opens the day's company to guests. They are shown its books and join its jobs; all that they can
## ask of it is to be counted in, and to put a suggestion to the host.

## Hosting started or stopped, or the crew or the code changed.
signal changed

const Address := preload("net/address.gd")
const Allowance := preload("net/allowance.gd")
const CrewRunner := preload("host/crew_runner.gd")
const Door := preload("host/door.gd")
const Protocol := preload("net/protocol.gd")
const Roster := preload("host/roster.gd")

const _PAGE := "res://godot_project/coop/host/host_page.tscn"
const _CREW_NOTE := "res://godot_project/coop/host/crew_note.tscn"
const _UNCOUNTED := "The crew was short-handed, so this job does not count towards the difficulty."
const _WENT_DOWN := "The network failed. Your guests keep their seats while the game tries again…"
const _CAME_BACK := "The network is back. Friends can join again with the same code."

var day: CompanyDay
## What guests should type, while hosting.
var addresses: Array[String] = []

var _runner: CrewRunner
var _runner_before: JobRunner
var _note: Control
var _suggestions := Allowance.new(0.5, 3.0)
var _updates := Allowance.new(10.0, 10.0)
var _crew_is_stale := false
var _review := {}

@onready var door: Door = $Door


func _ready() -> void:
	door.admitted.connect(_introduce)
	door.requested.connect(_on_requested)
	door.went_down.connect(_tell_of_the_network.bind(_WENT_DOWN, "error"))
	door.came_back.connect(_tell_of_the_network.bind(_CAME_BACK, "chime"))
	door.roster.changed.connect(_on_crew_changed)
	door.roster.arrived.connect(_announce.bind("{name} is here.", "chime"))
	door.roster.departed.connect(_announce.bind("{name} has left.", "back"))
	door.roster.returned.connect(_bring_up_to_date)
	day.backend.changed.connect(_share_books)
	day.reviewed.connect(_share_review)


func _physics_process(_delta: float) -> void:
	# However fast guests come and go, the others are not sent more than they allow.
	if _crew_is_stale and _updates.take():
		_crew_is_stale = false
		for peer in door.admitted_peers():
			_send_crew(peer)
	if _runner and _runner.driver and _runner.driver.is_waiting():
		_runner.scene.hud.announce(tr("Waiting for the crew…"))


## Shows the page where hosting is started and looked after.
func open() -> void:
	var page: Overlay = load(_PAGE).instantiate()
	page.set("host", self)
	add_child(page)


func is_hosting() -> bool:
	return door.is_open


func start(player_name: String, bind: String, port: int) -> Error:
	var outcome := door.open(bind, port)
	if outcome != OK:
		return outcome
	door.roster.host_name = Roster.tidy(player_name)
	var ips: Array = Address.of_this_computer() if bind == Address.EVERYWHERE else [bind]
	addresses.assign((ips if ips else [Address.LOOPBACK]).map(Address.join.bind(port)))
	_runner = CrewRunner.new(door.link, door.roster)
	_runner.crew_page_wanted.connect(open)
	_runner_before = day.job_runner
	day.job_runner = _runner
	_note = load(_CREW_NOTE).instantiate()
	_note.set("host", self)
	day.pin(_note)
	changed.emit()
	return OK


## Only between jobs.
func stop() -> void:
	door.close()
	day.job_runner = _runner_before
	_runner = null
	_price_for_the_crew()
	_note.queue_free()
	changed.emit()


## What was fixed when the company was founded.
func company() -> Dictionary:
	return day.backend.view.merged({"tables": day.backend.view.difficulty.tables})


## Until the host goes back to a kept job, there is none for a guest to join.
func _books() -> Dictionary:
	var view := day.backend.view
	return view.merged({"in_job": view.in_job and not view.kept_job}, true)


func _introduce(peer: int) -> void:
	door.link.send(peer, Protocol.Kind.COMPANY, company())
	door.link.send(peer, Protocol.Kind.BOOKS, _books())
	_send_crew(peer)


func _bring_up_to_date(guest: Roster.Guest) -> void:
	door.link.send(guest.peer, Protocol.Kind.BOOKS, _books())
	_send_crew(guest.peer)
	if guest.awaits_review and _review and day.is_home():
		door.link.send(guest.peer, Protocol.Kind.REVIEW, _review)
	_announce(guest, "{name} is back.", "chime")


func _share_books() -> void:
	door.link.send_to_all(door.admitted_peers(), Protocol.Kind.BOOKS, _books())


func _share_review(review: Dictionary) -> void:
	if _runner and _runner.went_uncounted and day.backend.shown.adaptive:
		review.notices.append(_notice(_UNCOUNTED, {}))
	_review = review
	for guest in door.roster.guests:
		door.link.send(guest.peer, Protocol.Kind.REVIEW, review)


func _send_crew(peer: int) -> void:
	var guest := door.roster.find("peer", peer)
	var crew := {
		"seats": door.roster.seats(),
		"yours": guest.seat if guest else -1,
		"ticket": guest.ticket if guest else "",
	}
	door.link.send(peer, Protocol.Kind.CREW, crew)


func _on_crew_changed() -> void:
	_crew_is_stale = true
	_price_for_the_crew()
	changed.emit()


func _price_for_the_crew() -> void:
	day.backend.company.set_crew(day.job_runner.crew())


func _on_requested(guest: Roster.Guest, kind: Protocol.Kind, fields: Dictionary) -> void:
	if kind == Protocol.Kind.READY:
		# A guest must know its seat before it is sent a job.
		_send_crew(guest.peer)
		door.roster.mark(guest, "ready", fields.ready)
	elif kind == Protocol.Kind.SUGGEST:
		_pass_on(guest, fields)
	elif _runner.driver:
		_runner.driver.receive(guest, kind, fields)


func _pass_on(guest: Roster.Guest, suggestion: Dictionary) -> void:
	for item: Dictionary in day.backend.view["bills" if suggestion.is_bill else "offers"]:
		if item.id != suggestion.id or not day.is_home() or not _suggestions.take():
			continue
		var notice: Dictionary
		if suggestion.is_bill:
			var bill := CompanyText.say(item.title)
			notice = _notice("{name} suggests paying this bill: {bill}", {"bill": bill})
		else:
			notice = _notice("{name} suggests mowing for {client}.", {"client": item.client})
		notice.args.name = guest.name
		_tell(notice, "paper")


func _announce(guest: Roster.Guest, text: String, sound: String) -> void:
	if is_hosting():
		_tell(_notice(text, {"name": guest.name}), sound)


func _tell_of_the_network(text: String, sound: String) -> void:
	_tell(_notice(text, {}), sound)
	changed.emit()


func _tell(notice: Dictionary, sound: String) -> void:
	Sounds.play(sound)
	if _runner.scene:
		_runner.scene.hud.announce(CompanyText.say(notice))
	else:
		day.backend.noticed.emit([notice])


func _notice(text: String, arguments: Dictionary) -> Dictionary:
	return {"text": text, "args": arguments, "tone": "info", "topic": "day"}
