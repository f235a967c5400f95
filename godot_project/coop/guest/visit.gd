extends Node
## A guest's connection to a host, from looking it up to leaving, and what the host has shown.

## The host took the code; [member company], [member books] and [member seats] are filled in.
signal found
signal seated
signal changed
## The link dropped, and this player is back in their seat.
signal returned
## The visit is over, and not by this player's choice. The message is translated.
signal ended(message: String)
## A message about a job or its review, once seated.
signal job_news(kind: Protocol.Kind, fields: Dictionary)

const Address := preload("../net/address.gd")
const Allowance := preload("../net/allowance.gd")
const Link := preload("../net/link.gd")
const Protocol := preload("../net/protocol.gd")
const Reasons := preload("reasons.gd")

const _ANSWER_SECONDS := 12.0
## After this much silence the host is dialled again, in case this computer's address has changed.
## A shorter one, or a host that is only busy, mends itself.
const _PATIENCE_SECONDS := 12.0
const _REDIAL_SECONDS := 2.5

## These two are null until the host has sent them.
var company: CompanyViews.Founding
var books: CompanyViews.Books
var seats: Array[CrewMember] = []
## This player's seat, or -1.
var seat := -1
var is_ready := false

var _knock := {}
var _ip := ""
var _port := 0
var _ticket := ""
var _awaits_review := false
## While the link is down, when to give up.
var _return_by := INF
var _redials := Allowance.new(1.0 / _REDIAL_SECONDS, 1.0)
var _lookup := IP.RESOLVER_INVALID_ID
var _deadline := INF
var _ready_as_sent := false
## Keeps even the keenest player well inside the host's limit.
var _requests := Allowance.new(Protocol.GUEST_REQUEST_RATE * 0.4, 5.0)

@onready var link: Link = $Link


func _ready() -> void:
	link.connected.connect(_on_connected)
	link.dropped.connect(_on_dropped)
	link.received.connect(_on_received)
	link.failed.connect(_on_failed)


func _exit_tree() -> void:
	leave()


func _physics_process(_delta: float) -> void:
	if _lookup != IP.RESOLVER_INVALID_ID:
		_follow_lookup()
	if Protocol.now() > _deadline:
		end("unreachable")
	if seat >= 0 and link.silence(Link.HOST) > _PATIENCE_SECONDS:
		_lose_touch()
	if is_cut_off():
		_try_to_return()
	elif is_ready != _ready_as_sent and _requests.take():
		_ready_as_sent = is_ready
		link.send(Link.HOST, Protocol.Kind.READY, {"ready": is_ready})


func look_up(address: Address.Place, code: String, player_name: String) -> void:
	leave()
	_knock = {"version": Protocol.version(), "code": code, "name": player_name}
	_port = address.port
	_deadline = Protocol.now() + _ANSWER_SECONDS
	if address.host.is_valid_ip_address():
		_dial(address.host)
	else:
		# The engine remembers an answer for good, and a home's address changes.
		IP.clear_cache(address.host)
		_lookup = IP.resolve_hostname_queue_item(address.host)


## Whether the link has dropped, and is being made again.
func is_cut_off() -> bool:
	return _return_by != INF


func join() -> void:
	_deadline = Protocol.now() + Protocol.SILENCE_SECONDS
	link.send(Link.HOST, Protocol.Kind.JOIN)


func set_ready(wanted: bool) -> void:
	is_ready = wanted
	# Stepping out is said at once, so that the host hears of it even if the player steps back in.
	if _ready_as_sent and not wanted:
		_ready_as_sent = false
		link.send(Link.HOST, Protocol.Kind.READY, {"ready": false})
	changed.emit()


## Returns whether it was sent.
func suggest(is_bill: bool, id: int) -> bool:
	if not _requests.take():
		return false
	link.send(Link.HOST, Protocol.Kind.SUGGEST, {"is_bill": is_bill, "id": id})
	return true


func leave() -> void:
	_end_lookup()
	link.close()
	_deadline = INF
	_return_by = INF
	_awaits_review = false
	company = null
	books = null
	seats = []
	seat = -1
	is_ready = false
	_ready_as_sent = false


## Leaves for one of the [Reasons].
func end(reason: String, host_version := "") -> void:
	leave()
	ended.emit(Reasons.say(reason, host_version))


func _follow_lookup() -> void:
	if IP.get_resolve_item_status(_lookup) == IP.RESOLVER_STATUS_WAITING:
		return
	var ips := IP.get_resolve_item_addresses(_lookup)
	_end_lookup()
	var older := ips.filter(func(ip: String) -> bool: return ":" not in ip)
	if ips:
		_dial((older + ips)[0])
	else:
		end("unknown_name")


func _end_lookup() -> void:
	if _lookup != IP.RESOLVER_INVALID_ID:
		IP.erase_resolve_item(_lookup)
	_lookup = IP.RESOLVER_INVALID_ID


func _dial(ip: String) -> void:
	_ip = ip
	if link.dial(ip, _port) != OK:
		# An engine built on the system's ENet, as Debian's is, cannot dial IPv6.
		end("no_ipv6" if ":" in ip else "unreachable")


func _lose_touch() -> void:
	var heard_at := Protocol.now() - maxf(link.silence(Link.HOST), 0.0)
	_return_by = minf(_return_by, heard_at + Protocol.SILENCE_SECONDS)
	link.slip_away()


func _try_to_return() -> void:
	if Protocol.now() > _return_by:
		end("lost")
	elif not link.has_peer(Link.HOST) and _redials.take():
		link.dial(_ip, _port)


func _on_failed() -> void:
	if seat >= 0:
		_lose_touch()
	else:
		end("lost" if company else "unreachable")


func _on_connected(host: int) -> void:
	if is_cut_off():
		_ready_as_sent = is_ready
		var request := {"ticket": _ticket, "ready": is_ready, "awaits_review": _awaits_review}
		link.send(host, Protocol.Kind.RETURN, request)
	else:
		link.send(host, Protocol.Kind.KNOCK, _knock)


func _on_dropped(_host: int, cause: Link.Cause) -> void:
	end({Link.Cause.LEFT: "left", Link.Cause.SILENT: "lost"}.get(cause, "nonsense"))


func _on_received(_host: int, kind: Protocol.Kind, fields: Dictionary) -> void:
	if kind == Protocol.Kind.REFUSED:
		end(fields.reason, fields.version)
	elif kind == Protocol.Kind.COMPANY and not company:
		company = CompanyViews.Founding.new().read(fields)
	elif kind == Protocol.Kind.COMPANY or not company:
		end("nonsense")
	elif kind == Protocol.Kind.BOOKS:
		books = CompanyViews.Books.new().read(fields)
		_awaits_review = _awaits_review or books.in_job
		changed.emit()
	elif kind == Protocol.Kind.CREW and books and (seat < 0 or seat == fields.yours):
		_take_crew(fields)
	elif kind != Protocol.Kind.CREW and seat >= 0:
		_awaits_review = _awaits_review and kind != Protocol.Kind.REVIEW
		job_news.emit(kind, fields)
	else:
		end("nonsense")


func _take_crew(crew: Dictionary) -> void:
	var is_first := seats.is_empty()
	var is_seating: bool = seat != crew.yours
	seats = CrewMember.list_of(crew.seats)
	seat = crew.yours
	_ticket = crew.ticket
	if is_cut_off():
		_return_by = INF
		returned.emit()
	if is_first or is_seating:
		_deadline = INF
	if is_seating:
		seated.emit()
	elif is_first:
		found.emit()
	changed.emit()
