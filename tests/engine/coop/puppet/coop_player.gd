extends "res://tests/engine/company/player/company_player.gd"
## The automated player, hosting and joining through the real screens, on 127.0.0.1 alone.

const AutoControls := preload("auto_controls.gd")
const Host := preload("res://godot_project/coop/host.gd")
const Join := preload("res://godot_project/coop/join.gd")
const Link := preload("res://godot_project/coop/net/link.gd")
const Rogue := preload("rogue.gd")
const SmallLawns := preload("small_lawns.gd")
const Kind := Link.Protocol.Kind  # gdlint: ignore=constant-name

var controls: AutoControls
var rests_from := INF
var host: Host:
	get:
		return day.get_node_or_null("Host") if day else null
var guest: Join:
	get:
		return get_tree().current_scene as Join

var _scene: MowingJob
var _sim: MowSim
var _driver: MowDriver
var _job := {}
## The last message of each kind.
var _heard := {}
var _first_tick := 0
var _most_unconfirmed := 0


func _ready() -> void:
	device = "keyboard"
	get_tree().node_added.connect(_on_node_added)


func _physics_process(_delta: float) -> void:
	if controls:
		controls.rests_from = rests_from
	if _driver and "prediction" in _driver:
		_most_unconfirmed = maxi(_most_unconfirmed, _driver.prediction.pending.size())


## From the title to the hosting page of the company played last.
func offer_company() -> void:
	await open_slots()
	await press_named("Host")
	await press_named("Continue")


## Returns the code as the page shows it.
func start_hosting(player_name: String, port: int) -> String:
	await fill("Name", player_name)
	await choose(named("Network"), "Only this computer")
	if named("Network").get_selected_metadata() != "127.0.0.1":
		give_up("it would have listened beyond this computer")
	await fill("Port", str(port))
	await press_named("Start")
	return named("Code").text if named("Code") else ""


func open_join_page() -> void:
	await press_named("Join")


func find_game(player_name: String, port: int, code: String) -> void:
	await fill("Name", player_name)
	await fill("Address", "127.0.0.1:%d" % port)
	await fill("Code", code)
	await press_named("Find")


func fill(field_name: String, text: String) -> void:
	var field: LineEdit = find(func(it: Control) -> bool: return it.name == field_name, "LineEdit")
	if device != "gamepad":
		field.grab_focus()
		field.select_all()
		await type(text)
	elif await walk_to(field):
		await tap("accept")
		await press_named("Clear")
		for letter in text:
			await press_text(letter.to_upper())
		await press_named("Done")
	else:
		give_up("cannot reach " + field_name)


func take_first_job(small := true) -> void:
	if small:
		day.job_runner = SmallLawns.new(day.job_runner)
	await answer(view.offers[0])
	await press_named("Take")


## Unlike end_day(), it leaves the day's job runner in place.
func end_the_day() -> void:
	await press_named("EndDay")
	await press_named("Yes")
	await press_named("Continue")


## Joins on a second, bare connection and does something that no guest's game would.
func misbehave(port: int, code: String, misdeed: String) -> Dictionary:
	var rogue := Rogue.new()
	add_child(rogue)
	var outcome: Dictionary = await rogue.commit(port, code, misdeed)
	rogue.queue_free()
	return outcome


## Software rendering is slow. After this, only pictures are drawn.
func stop_drawing() -> void:
	RenderingServer.render_loop_enabled = false


func picture(path: String) -> void:
	for drawing in 2:
		await settle(10)
		RenderingServer.force_draw()
	get_viewport().get_texture().get_image().save_png(path)


func quit() -> void:
	get_tree().quit.call_deferred()


## Everything that a test may want to know. `lawn` is the job under way, or else the last.
func state() -> Dictionary:
	var seen := {"texts": texts(), "screen": get_tree().current_scene.name, "lawn": _lawn()}
	seen.in_job = is_instance_valid(_scene)
	if day:
		seen.merge({"books": view, "company": view})
		seen.seats = host.door.roster.seats() if host else []
	elif guest:
		seen.merge({"books": _heard.get(Kind.BOOKS, {}), "company": _heard.get(Kind.COMPANY, {})})
		seen.seats = _heard.get(Kind.CREW, {"seats": []}).seats
	return seen


func _lawn() -> Dictionary:
	if not _sim:
		return {}
	var hashing := HashingContext.new()
	hashing.start(HashingContext.HASH_SHA256)
	hashing.update(_sim.grass.cells + _sim.grass.lean)
	return {
		"job": _job,
		"tick": _sim.tick,
		"first_tick": _first_tick,
		"grass": hashing.finish().hex_encode(),
		"result": _sim.result(),
		"finished": _sim.finished,
		"mowers": _sim.mowers.map(_describe),
		"times_astray": _driver.get("times_astray"),
		"most_unconfirmed": _most_unconfirmed,
	}


func _describe(mower: MowerState) -> Variant:
	if not mower:
		return null
	return {"at": [mower.position.x, mower.position.y], "walked": mower.walked}


func _on_node_added(node: Node) -> void:
	if node is Link:
		node.received.connect(_on_received)
	if node is MowingJob:
		_scene = node
		controls = AutoControls.new()
		controls.rests_from = rests_from
		node.set("_controls", controls)
		node.ready.connect(_watch_job)


func _on_received(_peer: int, kind: Kind, fields: Dictionary) -> void:
	_heard[kind] = fields


func _watch_job() -> void:
	if day:
		_scene.driver.holds_the_lawn = false
	_sim = _scene.sim
	_driver = _scene.driver
	_job = _scene.job
	_first_tick = _sim.tick
