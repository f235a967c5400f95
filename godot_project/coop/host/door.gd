extends Node
## Decides who gets in. A caller knocks with the code, may then look at the company, and joins to
## take a seat. A guest whose link dropped returns with a ticket instead. Only a seated guest's
## other messages go any further.

## A caller gave the right code, and may be shown the company.
signal admitted(peer: int)
signal requested(guest: Roster.Guest, kind: Protocol.Kind, fields: Dictionary)
## The socket failed. The guests' seats are kept while the door tries to open it again.
signal went_down
signal came_back

const Allowance := preload("../net/allowance.gd")
const JoinCode := preload("../net/join_code.gd")
const Link := preload("../net/link.gd")
const Protocol := preload("../net/protocol.gd")
const Roster := preload("roster.gd")

## How long a caller has to knock, or to hang up after being refused.
const _PATIENCE_SECONDS := 15.0
const _QUIET_SECONDS := 3.0
const _WRONG_CODES_A_MINUTE := 10
const _MOST_ADDRESSES_REMEMBERED := 1000

var roster := Roster.new()
var code := ""
## From open() to close(), even while the socket is down.
var is_open := false

## The names of those who gave the right code, seated or not.
var _admitted: Dictionary[int, String] = {}
var _deadlines: Dictionary[int, float] = {}
var _refused: Dictionary[int, bool] = {}
var _guesses: Dictionary[String, Allowance] = {}
var _address := ""
var _port := 0
var _retries := Allowance.new(1.0, 1.0)

@onready var link: Link = $Link


func _ready() -> void:
	link.connected.connect(_start_waiting_for)
	link.dropped.connect(_forget.unbind(1))
	link.received.connect(_on_received)
	link.failed.connect(_on_failed)


func _physics_process(_delta: float) -> void:
	if is_down() and _retries.take() and link.listen(_address, _port) == OK:
		came_back.emit()
	for peer: int in _deadlines.keys():
		if Protocol.now() > _deadlines[peer]:
			link.drop(peer, Link.Cause.LEFT)
	for guest: Roster.Guest in roster.guests.duplicate():
		_listen_for(guest)


func open(address: String, port: int) -> Error:
	code = JoinCode.make()
	_address = address
	_port = port
	var outcome := link.listen(address, port)
	is_open = outcome == OK
	return outcome


func close() -> void:
	is_open = false
	link.close()
	for guest in roster.guests:
		roster.bar(guest)
	for peer: int in _admitted.keys() + _deadlines.keys():
		_forget(peer)


func is_down() -> bool:
	return is_open and not link.is_open()


func admitted_peers() -> Array[int]:
	return _admitted.keys()


## Sends a guest away, and changes the code so that they stay away.
func remove(guest: Roster.Guest) -> void:
	code = JoinCode.make()
	roster.bar(guest)
	for peer: int in _admitted.keys():
		if not roster.find("peer", peer):
			_refuse(peer, "code")
	_refuse(guest.peer, "removed")


func _listen_for(guest: Roster.Guest) -> void:
	if link.has_peer(guest.peer):
		guest.heard_at = Protocol.now() - link.silence(guest.peer)
		roster.mark(guest, "quiet", link.silence(guest.peer) > _QUIET_SECONDS)
	elif Protocol.now() - guest.heard_at > Protocol.SILENCE_SECONDS:
		_forget(guest.peer)


func _on_failed() -> void:
	for peer: int in _admitted.keys() + _deadlines.keys():
		if not roster.find("peer", peer):
			_forget(peer)
	for guest in roster.guests:
		roster.mark(guest, "quiet", true)
	went_down.emit()


func _on_received(peer: int, kind: Protocol.Kind, fields: Dictionary) -> void:
	if peer in _refused:
		return
	var guest := roster.find("peer", peer)
	if kind == Protocol.Kind.KNOCK and peer not in _admitted:
		_answer(peer, fields)
	elif kind == Protocol.Kind.RETURN and peer not in _admitted:
		_take_back(peer, fields)
	elif kind == Protocol.Kind.JOIN and peer in _admitted and not guest:
		_seat(peer)
	elif guest and kind not in [Protocol.Kind.KNOCK, Protocol.Kind.JOIN, Protocol.Kind.RETURN]:
		requested.emit(guest, kind, fields)
	else:
		link.drop(peer, Link.Cause.OFFENDED)


func _answer(peer: int, knock: Dictionary) -> void:
	var guesses := _guesses_from(link.address_of(peer))
	var asked_name := Roster.tidy(knock.name)
	if knock.version != Protocol.version():
		_refuse(peer, "version")
	elif guesses.is_spent():
		_refuse(peer, "guesses")
	elif knock.code != code:
		guesses.take()
		_refuse(peer, "code")
	elif roster.is_full() and not roster.left_behind(asked_name):
		_refuse(peer, "full")
	else:
		_deadlines.erase(peer)
		_admitted[peer] = asked_name
		admitted.emit(peer)


func _seat(peer: int) -> void:
	var former_self := roster.left_behind(_admitted[peer])
	if former_self:
		_cut_off(former_self.peer)
	if roster.is_full():
		_refuse(peer, "full")
	else:
		roster.seat(peer, _admitted[peer])


func _take_back(peer: int, request: Dictionary) -> void:
	var guest := roster.holder_of(request.ticket)
	if not guest:
		_refuse(peer, "lost")
		return
	var former_peer := guest.peer
	_deadlines.erase(peer)
	_admitted[peer] = guest.asked_name
	guest.awaits_review = request.awaits_review
	roster.seat_again(guest, peer, request.ready)
	if former_peer != peer:
		_cut_off(former_peer)


func _cut_off(peer: int) -> void:
	link.drop(peer, Link.Cause.SILENT)
	_forget(peer)


## The caller hangs up, because hanging up on them could overtake the reason.
func _refuse(peer: int, reason: String) -> void:
	link.send(peer, Protocol.Kind.REFUSED, {"reason": reason, "version": Protocol.version()})
	_forget(peer)
	_refused[peer] = true
	_start_waiting_for(peer)


func _start_waiting_for(peer: int) -> void:
	_deadlines[peer] = Protocol.now() + _PATIENCE_SECONDS


func _forget(peer: int) -> void:
	_admitted.erase(peer)
	_deadlines.erase(peer)
	_refused.erase(peer)
	roster.unseat(peer)


func _guesses_from(address: String) -> Allowance:
	if address not in _guesses:
		if _guesses.size() >= _MOST_ADDRESSES_REMEMBERED:
			_guesses.erase(_guesses.keys()[0])
		_guesses[address] = Allowance.new(_WRONG_CODES_A_MINUTE / 60.0, _WRONG_CODES_A_MINUTE)
	return _guesses[address]
