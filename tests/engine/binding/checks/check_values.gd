extends EngineTest
## Every type, both ways, by every kind of call.

const ARRIVES_AS := {"String": "str", "Object": "Node"}
const PLAIN := {
	"bool": "bool",
	"int": "int",
	"float": "float",
	"String": "str",
	"PackedByteArray": "bytes",
	"Array": "list",
	"Dictionary": "dict",
	"Object": "Node",
}

var mirror: Mirror
var plain: PlainMirror


func before_each() -> void:
	mirror = add(Mirror.new())
	plain = add(PlainMirror.new())


func samples(kind: int) -> Array:
	var basis := Basis(Vector3(1, 2, 3), Vector3(4, 5, 6), Vector3(7, 8, 9))
	var all := [
		[true],
		[-1, 9223372036854775807, -9223372036854775807 - 1],
		[0.1, -0.0, INF, -INF, NAN, 1.7976931348623157e308],
		["a", "é", "Ünï 日本語 🌱", "\ufeffmarked", "long ".repeat(20000)],
		[Vector2(1.5, -INF), Vector2i.MIN, Rect2(1, 2, -3, 4), Rect2i(1, 2, 3, 4)],
		[Vector3(1, NAN, 3), Vector3i.MAX, Vector4(1, 2, 3, 4), Vector4i(1, 2, 3, 4)],
		[Transform2D(1, Vector2(2, 3)), Plane(1, 2, 3, 4), Quaternion(1, 2, 3, 4)],
		[AABB(Vector3.ONE, Vector3.UP), basis, Transform3D(basis, Vector3.LEFT)],
		[Projection.create_perspective(60, 1.5, 0.1, 99), Color(2, 0.5, -1, 0.25)],
		[&"näme", ^"../a/%B:position:x", get_viewport().get_viewport_rid(), self],
		[samples, samples.bind(1), func() -> void: pass, renamed],
		[{1: {"a": [null]}, Vector2.UP: 2.5}, [1, "a", [null, 2.5], {}]],
		[PackedByteArray([0, 255]), PackedInt32Array([-2147483648]), PackedInt64Array([1 << 62])],
		[PackedFloat32Array([0.5]), PackedFloat64Array([0.1]), PackedStringArray(["", "é"])],
		[PackedVector2Array([Vector2.UP]), PackedVector3Array([Vector3.UP])],
		[PackedColorArray([Color.RED]), PackedVector4Array([Vector4.ONE])],
	]
	var found := []
	for row: Array in all:
		found.append_array(row.filter(func(each: Variant) -> bool: return typeof(each) == kind))
	check(not found.is_empty(), "no sample of " + type_string(kind))
	return [type_convert(null, kind) if kind != TYPE_STRING else ""] + found


## A function whose call is compiled to the typed form, which passes bare values.
func typed_call(owner_type: String, method: String, type: String) -> RefCounted:
	var caller := GDScript.new()
	var body := "func run(to: %s, value: %s):\n\tvar got: %s = to.%s(value)\n\treturn got"
	caller.source_code = body % [owner_type, type, type, method]
	check_eq(caller.reload(), OK)
	return caller.new()


func check_same(got: Variant, sent: Variant, way: String) -> void:
	if sent is Object or sent == null:
		check(got == sent, way)
	elif sent is Callable or sent is Signal:
		check_eq(got, sent, way)
	else:
		check(var_to_bytes(got) == var_to_bytes(sent), "%s: %s for %s" % [way, got, sent])


func test_every_type_makes_the_round_trip_by_every_way() -> void:
	var heard := []
	mirror.sent.connect(func(value: Variant) -> void: heard.append(value))
	for kind in range(1, TYPE_MAX):
		var type := type_string(kind)
		var typed := typed_call("Mirror", "echo_" + type, type)
		for value: Variant in samples(kind):
			check_same(typed.run(mirror, value), value, "typed " + type)
			if value != null:
				check_eq(mirror.last_type(), ARRIVES_AS.get(type, type))
			check_same(mirror.call("echo_" + type, value), value, "dynamic " + type)
			check_same(mirror.echo(value), value, "as a Variant " + type)
			check_same(mirror.through_engine(value), value, "to the engine " + type)
			var identity := func(given: Variant) -> Variant: return given
			check_same(mirror.through(identity, value), value, "to GDScript " + type)
			mirror.set("my_" + type, value)
			check_same(mirror.get("my_" + type), value, "property " + type)
			mirror.send(value)
			check_same(heard.pop_back(), value, "signal " + type)


func test_pythons_own_types_arrive_as_copies() -> void:
	for kind in range(1, TYPE_MAX):
		var type := type_string(kind)
		if type not in PLAIN:
			continue
		var typed := typed_call("PlainMirror", "echo_" + type, type)
		for value: Variant in samples(kind):
			check_same(typed.run(plain, value), value, "typed " + type)
			check_eq(plain.last_type(), "NoneType" if value == null else PLAIN[type])
			check_same(plain.call("echo_" + type, value), value, "dynamic " + type)
			check_same(plain.echo(value), value, "as a Variant " + type)
	for pair: Array in [["String", &"a"], ["String", ^"a"], ["Array", PackedStringArray(["a"])]]:
		plain.call("echo_" + pair[0], pair[1])
		check_eq(plain.last_type(), PLAIN[pair[0]])
	plain.echo_loose({"inside": [1]})
	check_eq(plain.last_type(), "list")


func test_a_null_object_of_any_type_arrives_as_none() -> void:
	var methods := [
		[mirror, "echo_Object", "Object"],
		[mirror, "echo_curve", "Curve"],
		[mirror, "echo_node", "Node2D"],
		[mirror, "echo_gem", "Gem"],
		[mirror, "echo_mirror", "Mirror"],
		[plain, "echo_Object", "Object"],
		[plain, "echo_node", "Node"],
		[plain, "echo_mirror", "PlainMirror"],
	]
	for each: Array in methods:
		var target: Node = each[0]
		target.echo(1)
		check(typed_call(target.get_class(), each[1], each[2]).run(target, null) == null)
		check_eq(target.last_type(), "NoneType", each[1])
		target.echo(1)
		check_eq(target.call(each[1], null), null)
		check_eq(target.last_type(), "NoneType", each[1])


func test_a_freed_object_arrives_as_none() -> void:
	var node := Node2D.new()
	var other := Mirror.new()
	var plain_other := PlainMirror.new()
	var inside := [node]
	node.free()
	other.free()
	plain_other.free()
	var reuse_its_memory: Node2D = add(Node2D.new())
	check(mirror.echo_node(node) == null)
	check(mirror.echo_mirror(other) == null)
	check(mirror.echo(node) == null)
	check(plain.echo_mirror(plain_other) == null)
	check(plain.echo_Object(node) == null)
	check_eq(plain.echo_Array(inside), [null])
	check_eq(mirror.echo_node(reuse_its_memory), reuse_its_memory)


func test_reference_counts_are_the_same_after_any_call() -> void:
	var methods := [
		[mirror, "echo_Object", "Object", Curve.new()],
		[mirror, "echo_curve", "Curve", Curve.new()],
		[mirror, "echo_gem", "Gem", Gem.new()],
		[mirror, "echo", "Variant", Gem.new()],
		[plain, "echo_Object", "Object", Curve.new()],
		[plain, "echo", "Variant", RefCounted.new()],
	]
	for each: Array in methods:
		var target: Node = each[0]
		var typed := typed_call(target.get_class(), each[1], each[2])
		var before: int = each[3].get_reference_count()
		for turn in 3:
			typed.run(target, each[3])
			target.call(each[1], each[3])
		check_eq(each[3].get_reference_count(), before + 1, "Python holds one: " + each[1])
		target.forget()
		var id: int = each[3].get_instance_id()
		each[3] = null
		await frames(2)
		check(not is_instance_id_valid(id), "freed with its last user: " + each[1])


func test_a_new_resource_belongs_to_its_caller_alone() -> void:
	var made := new_resources()
	await frames(2)
	check_eq(made[1].carats, 1)
	var ids := made.map(func(each: Object) -> int: return each.get_instance_id())
	made.clear()
	await frames(2)
	check_eq(ids.filter(is_instance_id_valid), [])


func new_resources() -> Array:
	return [mirror.new_curve(), mirror.new_gem(), mirror.call("new_gem"), Gem.new()]


func test_typed_arrays_keep_their_type() -> void:
	var numbers: Array[int] = mirror.doubled([1, 2])
	check_eq(numbers, [2, 4])
	check_eq(mirror.half_typed(), {"a": 1})
	check_eq(mirror.echo(numbers).get_typed_builtin(), TYPE_INT)
	check(is_same(mirror.echo_Array(numbers), numbers), "an Array is shared")
	expect_error("an item of numbers must be of type int, not 'x'")
	mirror.doubled([1, "x"])


func test_any_python_number_crosses() -> void:
	check_eq(plain.half(), 0.5)
	check_eq(plain.seven(), 7)


func test_what_cannot_cross_is_an_error_and_gives_the_empty_value() -> void:
	expect_error("Mirror.with_nul(): Godot's text cannot hold a NUL")
	check_eq(mirror.with_nul(), "")
	expect_error("PlainMirror.with_nul(): Godot's text cannot hold a NUL")
	check_eq(plain.call("with_nul"), "")
	expect_error("the result must be of type Vector2, not 'far'")
	check_eq(mirror.wrong_result(), Vector2.ZERO)
	expect_error("value must be of type Curve")
	check_eq(mirror.call("echo_curve", self), null)
	expect_error("value must be of type int, not 1.5")
	check_eq(mirror.call("echo_int", 1.5), 0)
