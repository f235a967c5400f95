extends EngineTest

const Address := preload("res://godot_project/coop/net/address.gd")
const Feed := preload("res://godot_project/coop/host/feed.gd")
const JoinCode := preload("res://godot_project/coop/net/join_code.gd")
const Protocol := preload("res://godot_project/coop/net/protocol.gd")
const Samples := preload("samples.gd")
const Shapes := preload("res://godot_project/coop/net/company_shapes.gd")
const Wire := preload("res://godot_project/coop/net/wire.gd")

var _wire := Wire.new()


func test_every_real_message_crosses_unchanged() -> void:
	var messages := _real_messages()
	for kind: int in messages:
		var shape := Samples.shape_of(kind)
		_check_same(_wire.decode(_wire.encode(messages[kind], shape), shape), messages[kind])


func test_guests_are_sent_all_that_the_lawn_and_the_review_read() -> void:
	var messages := _real_messages()
	var job: Dictionary = messages[Protocol.Kind.JOB].job
	check_eq(JobOrder.new().fill(_wire.decode(_wire.encode(job, Shapes.JOB), Shapes.JOB)), "")
	for key: String in messages[Protocol.Kind.REVIEW]:
		check(key in Shapes.REVIEW, key)


func test_text_that_could_do_harm_is_refused() -> void:
	var as_text := {"value": [Wire.Type.TEXT, 120]}
	var path := _wire.encode({"value": "../../icon"}, as_text)
	check(_wire.decode(path, {"value": [Wire.Type.ID]}) == null)
	for bytes: PackedByteArray in [[1, 0], [1, 10], [1, 0x80, 0xb0, 3], [1, 255, 255, 127]]:
		check(_wire.decode(bytes, as_text) == null, str(bytes))
	for arguments: Dictionary in [{"a": "{b}{b}"}, {"name": 3}]:
		var text := _wire.encode({"text": "{a}", "args": arguments}, Shapes.TEXT)
		check(_wire.decode(text, Shapes.TEXT) == null, str(arguments))


func test_a_word_that_is_not_among_the_choices_is_refused() -> void:
	var notice := {"text": "Hello", "args": {}, "topic": "day", "tone": "good"}
	check_eq(_wire.decode(_wire.encode(notice, Shapes.NOTICE), Shapes.NOTICE), notice)
	notice.tone = "smug"
	check(_wire.decode(_wire.encode(notice, Shapes.NOTICE), Shapes.NOTICE) == null)


func test_the_largest_honest_messages_are_within_the_limit() -> void:
	var inputs := []
	inputs.resize(Protocol.WINDOW)
	inputs.fill(MowInput.MASK)
	var most := 0x7fffffff
	var messages := {
		Protocol.Kind.INPUT: {"feed": most, "next_tick": most, "first": most, "inputs": inputs},
		Protocol.Kind.KNOCK:
		{"version": "9".repeat(99), "code": "🌱".repeat(9), "name": "🌱".repeat(99)},
	}
	for kind: int in messages:
		var size := _wire.encode(messages[kind], Protocol.FROM_GUEST[kind]).size()
		check(size + 2 <= Protocol.GUEST_MESSAGE_BYTES, str(size))


func test_a_guests_input_is_taken_once_in_order_and_cannot_finish_the_job() -> void:
	var feed := Feed.new(2, 1, 0)
	check(feed.accept({"next_tick": 0, "first": 0, "inputs": [1, 2 | MowInput.FINISH]}, 0))
	check(feed.accept({"next_tick": 0, "first": 1, "inputs": [2, 3]}, 0))
	check(feed.accept({"next_tick": 0, "first": 0, "inputs": [1]}, 0))
	check_eq(feed.take() + feed.take() + feed.take() + feed.take(), PackedInt32Array([1, 2, 3]))
	check(not feed.accept({"next_tick": 0, "first": 4, "inputs": [5]}, 0), "one was skipped")


func test_addresses_read_as_people_type_them() -> void:
	var usual := Protocol.DEFAULT_PORT
	check_eq(_place(" 192.168.1.20\r\n"), ["192.168.1.20", usual])
	check_eq(_place("Shed.Example:5000"), ["shed.example", 5000])
	check_eq(_place("[FD00::1]:5000"), ["fd00::1", 5000])
	check_eq(_place("fd00::1"), ["fd00::1", usual])
	var huge := "9".repeat(30)
	for typed: String in ["", ":80", "a b", "1.2.3", "1.2.3.999", "a:80", "a:" + huge, huge, "[x]"]:
		check(Address.parse(typed) == null, typed)


func test_codes_differ_and_read_in_any_case() -> void:
	var code := JoinCode.make()
	check(code != JoinCode.make() or code != JoinCode.make())
	check_eq(JoinCode.read(" %s\n" % JoinCode.shown(code).to_lower()), code)


func _place(typed: String) -> Array:
	return [Address.parse(typed).host, Address.parse(typed).port]


func _real_messages() -> Dictionary:
	return Samples.messages(add(load("res://godot_project/company/backend.tscn").instantiate()))


## Everything that came through is as it was sent.
func _check_same(got: Variant, sent: Variant) -> void:
	if sent is Dictionary:
		check_eq(got.is_empty(), sent.is_empty())
		for key: String in got:
			_check_same(got[key], sent[key])
	elif sent is Array and check_eq(got.size(), sent.size()):
		for index: int in sent.size():
			_check_same(got[index], sent[index])
	else:
		check_eq(got, sent)
