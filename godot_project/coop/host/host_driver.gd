extends MowDriver
## Runs a shared job: it steps the one true simulation with everyone's input, and sends each guest
## a snapshot and then every tick.

const Allowance := preload("../net/allowance.gd")
const Feed := preload("feed.gd")
const Link := preload("../net/link.gd")
const Protocol := preload("../net/protocol.gd")
const Roster := preload("roster.gd")
const Tape := preload("../net/tape.gd")

## The job waits this long for the crew's gardens to open.
const _LOADING_SECONDS := 15.0
## A job done short-handed for longer than this says nothing of the players' skill.
const _SHORT_HANDED_TICKS := 5 * MowMath.TICKS_PER_SECOND
const _SNAPSHOTS_A_SECOND := 1.0

static var _feeds_made := 0

var _link: Link
var _roster: Roster
var _job: Dictionary
var _tape: Array[PackedByteArray] = []
var _feeds: Dictionary[int, Feed] = {}
var _snapshots: Array[Allowance] = []
## The seats whose guests have asked to start again from a snapshot.
var _astray: Dictionary[int, bool] = {}
var _wait_until := INF
var _short_handed_ticks := 0


func _init(link: Link, roster: Roster, job: Dictionary) -> void:
	can_pause = false
	_link = link
	_roster = roster
	_job = job.merged({"seed": job.seed & 0x7fffffff}, true)
	for each in MowSim.SEATS:
		_snapshots.append(Allowance.new(_SNAPSHOTS_A_SECOND, 1.0))
	roster.changed.connect(_end_stale_feeds)
	roster.returned.connect(_feed_afresh)


func begin(sim: MowSim) -> void:
	super(sim)
	_start_feeds(sim)


func advance(sim: MowSim, local_input: int) -> void:
	_wait_until = minf(_wait_until, Protocol.now() + _LOADING_SECONDS)
	_start_feeds(sim)
	if not sim.finished and not is_waiting():
		_step(sim, local_input)
	for feed: Feed in _feeds.values():
		if feed.loaded and feed.pacer.is_due(sim.tick - feed.next_tick):
			_send_ticks(feed, Protocol.Kind.TICKS, Protocol.WINDOW)


func seat_name(of_seat: int) -> String:
	return "" if of_seat == seat else _roster.name_at(of_seat)


## Whether the first tick is being held for a guest who is still loading.
func is_waiting() -> bool:
	if not _tape.is_empty() or Protocol.now() > _wait_until:
		return false
	return _feeds.values().any(func(feed: Feed) -> bool: return not feed.loaded)


## Whether the crew that the job was sized for saw it through.
func was_fair() -> bool:
	return _short_handed_ticks <= _SHORT_HANDED_TICKS


func receive(guest: Roster.Guest, kind: Protocol.Kind, message: Dictionary) -> void:
	var feed: Feed = _feeds.get(guest.seat)
	if not feed or feed.id != message.feed:
		return
	if kind == Protocol.Kind.RESEND:
		_astray[guest.seat] = true
	elif not feed.accept(message, _tape.size()):
		_link.drop(guest.peer, Link.Cause.OFFENDED)


## Tells the guests that the job is over, with any ticks that they still lack.
func end() -> void:
	for feed: Feed in _feeds.values():
		_send_ticks(feed, Protocol.Kind.END, _tape.size())


func _step(sim: MowSim, local_input: int) -> void:
	var inputs: Dictionary[int, PackedInt32Array] = {seat: PackedInt32Array([local_input])}
	var present := 1
	for at in _feeds:
		if _feeds[at].loaded or sim.mowers[at]:
			inputs[at] = _feeds[at].take()
			present += int(_feeds[at].is_present())
	_tape.append(Tape.record(sim, inputs))
	if present < _job.crew and sim.is_under_way():
		_short_handed_ticks += 1


func _start_feeds(sim: MowSim) -> void:
	for guest in _roster.guests:
		var wanted := guest.seat in _astray or (guest.seat not in _feeds and not sim.finished)
		if guest.ready and not guest.quiet and wanted and _snapshots[guest.seat].take():
			_astray.erase(guest.seat)
			_feeds_made += 1
			_feeds[guest.seat] = Feed.new(guest.peer, _feeds_made, sim.tick)
			var message := {"feed": _feeds_made, "job": _job, "snapshot": sim.snapshot()}
			_link.send(guest.peer, Protocol.Kind.JOB, message)


## Their mower has waited for them.
func _feed_afresh(guest: Roster.Guest) -> void:
	if guest.seat in _feeds:
		_feeds[guest.seat].peer = guest.peer
		_astray[guest.seat] = true


func _end_stale_feeds() -> void:
	for at: int in _feeds.keys():
		var guest := _roster.find("peer", _feeds[at].peer)
		if not guest or not guest.ready:
			_feeds.erase(at)
			_astray.erase(at)


## Every message repeats what the guest has not acknowledged, so a lost one costs no round trip.
func _send_ticks(feed: Feed, kind: Protocol.Kind, most: int) -> void:
	var ticks := _tape.slice(feed.next_tick, feed.next_tick + most)
	_link.send(feed.peer, kind, {"feed": feed.id, "first": feed.next_tick, "ticks": ticks})
