extends "coop_test.gd"
## A guest against a host that says what no real one would.

const Samples := preload("samples.gd")

const _NONSENSE := "The host sent something that this game cannot use"
const _EXTREMES: Array[int] = [-0x80000000, -70000, -1, 0, 3, 255, 70000, 0x7fffffff]

var _link: Link
var _peer := 0
var _view: Dictionary
var _job: Dictionary
var _random := RandomNumberGenerator.new()


func before_each() -> void:
	super()
	_random.seed = 11
	var backend: CompanyBackend = add(
		load("res://godot_project/company/backend.tscn").instantiate()
	)
	backend.company.open_company("1")
	_view = backend.view.merged({"tables": backend.view.difficulty.tables})
	_job = backend.company.start_job(_view.offers[0].id, 2).merged({"area_m2": 50}, true)
	_link = add(Link.new())
	check_eq(_link.listen(LOOPBACK, port), OK)
	_link.received.connect(_play_along)


func test_the_dials_cannot_be_sent_twice() -> void:
	await enter_lobby("K7M2QX")
	_link.send(_peer, Kind.COMPANY, _view.merged({"label": "Sunday Mower"}, true))
	await eventually_sees(_NONSENSE)


func test_garbage_sends_the_guest_to_the_title() -> void:
	for packet: PackedByteArray in [[3, Kind.BOOKS, 255], [3, 200, 1], [1, 0, 0, 0, 0, 0], [3]]:
		await enter_lobby("K7M2QX")
		_link.get("_guard").set_target_peer(_peer)
		_link.get("_guard").transfer_mode = MultiplayerPeer.TRANSFER_MODE_RELIABLE
		_link.get("_guard").put_packet(packet)
		await eventually_sees(_NONSENSE)
		check_eq(get_tree().current_scene.name, "Title")


func test_so_does_a_job_that_cannot_be_played() -> void:
	var other_lawn := MowSim.new(_job.merged({"seed": 1}, true)).snapshot()
	for job: Dictionary in [_job.merged({"garden": "moon"}, true), _job]:
		await enter_lobby("K7M2QX")
		await choose("I'm ready")
		_link.send(_peer, Kind.JOB, {"feed": 1, "job": job, "snapshot": other_lawn})
		await eventually_sees(_NONSENSE)


func test_and_a_snapshot_with_a_byte_too_many() -> void:
	await enter_lobby("K7M2QX")
	await choose("I'm ready")
	var snapshot := MowSim.new(_job).snapshot() + PackedByteArray([0])
	_link.send(_peer, Kind.JOB, {"feed": 1, "job": _job, "snapshot": snapshot})
	await eventually_sees(_NONSENSE)


func test_wild_states_and_ticks_are_played_without_an_error() -> void:
	var guest := await enter_lobby("K7M2QX")
	await choose("I'm ready")
	var sim := MowSim.new(_job)
	sim.add_mower(0)
	sim.add_mower(1)
	sim.hazards.stones.resize(Hazards.STONE_INTS * 3)
	sim.hazards.dents.resize(4)
	_link.send(_peer, Kind.JOB, {"feed": 1, "job": _job, "snapshot": sim.snapshot()})
	await eventually(func() -> bool: return guest.shift.scene != null)
	var shown := guest.shift.scene.sim
	var played := 0
	for attempt in 30:
		var state: Array = sim.get("_state").call().duplicate(true)
		for numbers: Variant in state[2].slice(0, 2) + [state[1]] + state[3] + state[4]:
			_spoil(numbers)
		var ticks := []
		for tick in 4:
			ticks.append(
				PackedByteArray([10, _random.randi() & 255, 15, 15, _random.randi() & 255])
			)
		if guest.shift.driver.restart(shown, {"feed": 1, "snapshot": StateBytes.pack(state)}):
			guest.shift.driver.receive(shown, {"feed": 1, "first": shown.tick, "ticks": ticks})
			played += 1
			await frames(6)
	check(played >= 10, "only %d were played" % played)


func _spoil(numbers: Variant) -> void:
	for index: int in range(1, mini(numbers.size(), 24)):
		if _random.randf() < 0.2:
			numbers[index] = _EXTREMES[_random.randi() % _EXTREMES.size()]


func _play_along(peer: int, kind: Kind, _fields: Dictionary) -> void:
	_peer = peer
	var seats := [{"seat": 0, "name": "Hana", "ready": true, "quiet": false}]
	if kind == Kind.KNOCK:
		_link.send(peer, Kind.COMPANY, _view)
		_link.send(peer, Kind.BOOKS, _view)
	if kind in [Kind.KNOCK, Kind.JOIN]:
		var yours := 1 if kind == Kind.JOIN else -1
		_link.send(peer, Kind.CREW, {"seats": seats, "yours": yours, "ticket": ""})
