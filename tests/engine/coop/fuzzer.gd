extends EngineTest
## Gives each decoder damaged copies of real bytes. test_fuzzing.py runs it under limits.

const Address := preload("res://godot_project/coop/net/address.gd")
const JoinCode := preload("res://godot_project/coop/net/join_code.gd")
const Protocol := preload("res://godot_project/coop/net/protocol.gd")
const Roster := preload("res://godot_project/coop/host/roster.gd")
const Samples := preload("samples.gd")
const Tape := preload("res://godot_project/coop/net/tape.gd")
const Wire := preload("res://godot_project/coop/net/wire.gd")

const _EDGES: Array[int] = [0, 1, 127, 128, 255]

var _rounds := int(OS.get_environment("FUZZ_ROUNDS"))
var _random := RandomNumberGenerator.new()


func before_each() -> void:
	_random.seed = 3


func test_messages() -> void:
	var wire := Wire.new()
	var backend: CompanyBackend = add(
		load("res://godot_project/company/backend.tscn").instantiate()
	)
	var messages := Samples.messages(backend)
	check_eq(messages.size(), Protocol.Kind.size())
	var outcomes := {true: 0, false: 0}
	for kind: int in messages:
		var shape := Samples.shape_of(kind)
		var whole := wire.encode(messages[kind], shape)
		check(wire.decode(whole + PackedByteArray([0]), shape) == null, "one byte too many")
		for attempt in 150 * _rounds:
			var value: Variant = wire.decode(_damaged(whole), shape)
			outcomes[value == null] += 1
			if value != null:
				check_eq(wire.decode(wire.encode(value, shape), shape), value)
	check(outcomes[true] > 500 and outcomes[false] > 50, str(outcomes))


## Both the compressed bytes and what they hold are damaged. What is taken is then played.
func test_snapshots() -> void:
	var sim := _mown_a_little()
	var whole := sim.snapshot()
	var inside := whole.decompress(1 << 22, FileAccess.COMPRESSION_ZSTD)
	var zeros := PackedByteArray()
	zeros.resize(1 << 26)
	check(not sim.restore(whole + PackedByteArray([0])), "one byte too many")
	check(not sim.restore(whole.slice(0, -1)), "one byte too few")
	check(not sim.restore(zeros.compress(FileAccess.COMPRESSION_ZSTD)), "64 MB in a few kB")
	var taken := 0
	for attempt in 300 * _rounds:
		var spoilt := _damaged(whole)
		if attempt % 2:
			# The lawn's cells fill the middle, and the rest lies at either end.
			var end := _damaged(inside.slice(0, 300)) + inside.slice(300)
			if attempt % 4 == 1:
				end = inside.slice(0, -300) + _damaged(inside.slice(-300))
			spoilt = end.compress(FileAccess.COMPRESSION_ZSTD)
		if sim.restore(spoilt):
			taken += 1
			sim.step(PackedInt32Array([_random.randi(), _random.randi()]))
	check(taken > 10 and sim.restore(whole), "%d were taken" % taken)


func test_ticks() -> void:
	var sim := _mown_a_little()
	var whole := PackedByteArray([0b1110, 15, 12, 15, 12, 15, 12])
	var played := 0
	for attempt in 1000 * _rounds:
		var tick := _damaged(whole)
		if Tape.is_whole(tick):
			Tape.play(sim, tick)
			played += 1
	check(played > 100, "%d were played" % played)


func test_typed_text() -> void:
	for sample: String in ["192.168.1.20:24680", "[fd00::1]:5000", "shed.example", "K7M-2QX"]:
		for attempt in 200 * _rounds:
			var text := ""
			for byte in _damaged(sample.to_ascii_buffer()):
				text += char(maxi(byte, 1))
			var place: Variant = Address.parse(text)
			check(
				not place or (place.port >= Address.FIRST_PORT and place.port <= Address.LAST_PORT),
				text
			)
			check(" " not in JoinCode.read(text), text)
			check(Roster.tidy(text).length() in range(1, Protocol.NAME_LETTERS + 1), text)


func _mown_a_little() -> MowSim:
	var sim := MowSim.new(JobOrder.plain({"area_m2": 50}))
	sim.add_mower(0)
	sim.add_mower(1)
	for tick in 150:
		sim.step(PackedInt32Array([MowInput.pack(15, 2, MowInput.BAR | MowInput.CORD)]))
	return sim


## One to three of: a byte changed, bytes added, a stretch cut out or repeated, the end cut off.
func _damaged(whole: PackedByteArray) -> PackedByteArray:
	var bytes := whole.duplicate()
	for blow in _random.randi_range(1, 3):
		var at := _random.randi_range(0, bytes.size())
		var until_here := mini(at + _random.randi_range(1, 8), bytes.size())
		var byte := _EDGES[_random.randi() % _EDGES.size()] if blow % 2 else _random.randi() & 255
		match _random.randi() % 8:
			0:
				bytes = bytes.slice(0, at)
			1:
				bytes = bytes.slice(0, at) + bytes.slice(until_here)
			2:
				bytes = bytes.slice(0, until_here) + bytes.slice(at)
			3:
				bytes.insert(at, byte)
			_:
				if at < bytes.size():
					bytes[at] = byte
	return bytes
