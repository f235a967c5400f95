extends "res://tests/engine/interface/test_screens.gd"
## The base of tests with a host and its guests in one process, over real ENet on 127.0.0.1.

const Address := preload("res://godot_project/coop/net/address.gd")
const Host := preload("res://godot_project/coop/host.gd")
const Join := preload("res://godot_project/coop/join.gd")
const Link := preload("res://godot_project/coop/net/link.gd")
const Protocol := preload("res://godot_project/coop/net/protocol.gd")
const Remembered := preload("res://godot_project/coop/remembered.gd")
const Visit := preload("res://godot_project/coop/guest/visit.gd")
const Kind := Protocol.Kind  # gdlint: ignore=constant-name

const LOOPBACK := "127.0.0.1"
const _SAMPLE := "res://tests/samples/companies/format-1.json"

var day: CompanyDay
var host: Host
var port: int

var _gave_up := false


func before_each() -> void:
	super()
	var probe := PacketPeerUDP.new()
	probe.bind(0, LOOPBACK)
	port = probe.get_local_port()
	probe.close()
	Remembered.new().keep({"bind": LOOPBACK, "port": str(port)})
	DirAccess.make_dir_recursive_absolute("user://companies")
	var save := FileAccess.get_file_as_string(_SAMPLE)
	save = save.replace(
		'"machine":"hard","mishaps":"hard"', '"machine":"relaxed","mishaps":"normal"'
	)
	write_file("user://companies/1.json", save)


func after_each() -> void:
	await go("menus/title.tscn")
	await super()


## The sample company on screen, at its hosting page.
func open_hosting_page() -> void:
	day = await go("company/day.tscn", {"slot": "1", "invites": true})
	top_overlay().close()
	await frames(3)
	host = day.get_node("Host")


## The sample company, open to guests, off screen.
func host_unseen() -> void:
	day = load("res://godot_project/company/day.tscn").instantiate()
	day.slot = "1"
	add(SubViewport.new()).add_child(day)
	day.invite_friends()
	host = day.get_node("Host")
	get_tree().call_group(&"overlays", &"close")
	check_eq(host.start("Hana", LOOPBACK, port), OK)
	await frames(1)


## A guest with no screen, seated.
func seat_unseen(player_name: String) -> Visit:
	var visit := Visit.new()
	var link := Link.new()
	link.name = "Link"
	visit.add_child(link)
	add(visit)
	visit.found.connect(visit.join)
	visit.look_up(Address.Place.new(LOOPBACK, port), host.door.code, player_name)
	await eventually(func() -> bool: return visit.seat > 0)
	return visit


## Opens the join page and looks for the game.
func look_for(code: String, address := "") -> Join:
	var typed := address if address else "%s:%d" % [LOOPBACK, port]
	Remembered.new().keep({"name": "Ada", "address": typed, "code": code})
	var guest: Join = await go("coop/join.tscn")
	await choose("Find the game")
	return guest


func enter_lobby(code: String, address := "") -> Join:
	var guest := await look_for(code, address)
	await eventually_sees("Day 16")
	await choose("Join")
	await eventually_sees("Suggest a job")
	return guest


## The network runs in real time, so this waits in it, at about 60 frames a second.
func eventually(condition: Callable, what := "") -> void:
	var deadline := Protocol.now() + (0.0 if _gave_up else 30.0)
	while not condition.call() and Protocol.now() < deadline:
		OS.delay_msec(12)
		await frames(1)
	_gave_up = not check(condition.call(), "gave up waiting. " + what) or _gave_up


func eventually_sees(text: String) -> void:
	await eventually(func() -> bool: return text in seen(), text)


func seen() -> String:
	return words_on(get_tree().current_scene) if get_tree().current_scene else ""


## What ENetMultiplayerPeer does, and all that it does, when its socket reports an error.
func fail(link: Link) -> void:
	link.get("_guard").get("_enet").close()
