extends RefCounted
## Who sits in which seat. The host has seat 0.

signal changed
signal arrived(guest: Guest)
signal departed(guest: Guest)
## A guest is back in their seat, on a new connection.
signal returned(guest: Guest)

const Protocol := preload("../net/protocol.gd")


class Guest:
	var peer: int
	var seat: int
	var name: String
	## The name before it was made unlike the others.
	var asked_name: String
	## Whether they want to mow: the job under way, or else the next.
	var ready := false
	## Whether their game has stopped answering.
	var quiet := false
	## Whether they came back from a dropped link without the review of a job that they saw begin.
	var awaits_review := false
	var heard_at := Protocol.now()
	var ticket := Crypto.new().generate_random_bytes(16).hex_encode()


var host_name := ""
var guests: Array[Guest] = []

## Who last had each seat. A failing socket hangs up just as a player who leaves does.
var _last_in: Dictionary[int, Guest] = {}


## A name on one line, with nothing invisible in it, short enough to show.
static func tidy(typed: String) -> String:
	var visible := RegEx.create_from_string(r"[\p{C}\p{Z}]+").sub(typed, " ", true)
	var tidied := visible.strip_edges().left(Protocol.NAME_LETTERS).strip_edges()
	return tidied if tidied else String(TranslationServer.translate("Friend"))


func is_full() -> bool:
	return guests.size() == MowSim.SEATS - 1


func crew_size() -> int:
	return (
		1 + guests.filter(func(guest: Guest) -> bool: return guest.ready and not guest.quiet).size()
	)


func find(property: String, value: Variant) -> Guest:
	for guest in guests:
		if guest.get(property) == value:
			return guest
	return null


## The guest of this name whose game has stopped answering, as after a crash.
func left_behind(asked_name: String) -> Guest:
	for guest in guests:
		if guest.quiet and guest.asked_name == asked_name:
			return guest
	return null


func seat(peer: int, asked_name: String) -> void:
	var guest := Guest.new()
	guest.peer = peer
	guest.seat = 1
	while find("seat", guest.seat):
		guest.seat += 1
	guest.asked_name = asked_name
	guest.name = _unlike_the_others(asked_name)
	_last_in[guest.seat] = guest
	guests.append(guest)
	arrived.emit(guest)
	changed.emit()


## The guest whose seat is still kept under this ticket, or null.
func holder_of(ticket: String) -> Guest:
	for guest: Guest in _last_in.values():
		if guest.ticket == ticket and Protocol.now() - guest.heard_at <= Protocol.SILENCE_SECONDS:
			return guest
	return null


func seat_again(guest: Guest, peer: int, ready: bool) -> void:
	guest.peer = peer
	guest.ready = ready
	guest.quiet = false
	if guest not in guests:
		guest.name = _unlike_the_others(guest.asked_name)
		guests.append(guest)
	returned.emit(guest)
	changed.emit()


## No ticket brings this guest back.
func bar(guest: Guest) -> void:
	_last_in.erase(guest.seat)


func unseat(peer: int) -> void:
	var guest := find("peer", peer)
	if guest:
		guests.erase(guest)
		departed.emit(guest)
		changed.emit()


func mark(guest: Guest, property: String, value: bool) -> void:
	if guest.get(property) != value:
		guest.set(property, value)
		changed.emit()


func name_at(at_seat: int) -> String:
	var guest := find("seat", at_seat)
	return guest.name if guest else host_name if at_seat == 0 else ""


## Everyone, as the lobbies show them.
func seats() -> Array:
	var listed := [{"seat": 0, "name": host_name, "ready": true, "quiet": false}]
	for guest in guests:
		listed.append(
			{"seat": guest.seat, "name": guest.name, "ready": guest.ready, "quiet": guest.quiet}
		)
	return listed


func _unlike_the_others(asked_name: String) -> String:
	var unique := asked_name
	var number := 1
	while unique == host_name or find("name", unique):
		number += 1
		unique = "%s %d" % [asked_name.left(Protocol.NAME_LETTERS - 2), number]
	return unique
