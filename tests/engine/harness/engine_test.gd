class_name EngineTest
extends Node
## The base of a GDScript test file. Results reach pytest as marked lines in the log.

var checks_made := 0


func before_each() -> void:
	pass


func after_each() -> void:
	pass


## Puts a node in the tree until the test ends.
func add(node: Node) -> Variant:
	add_child(node)
	return node


func check(condition: bool, message := "") -> bool:
	checks_made += 1
	if not condition:
		print("@@fail %s: %s" % [_caller(), message.replace("\n", " ")])
	return condition


func check_eq(actual: Variant, expected: Variant, message := "") -> bool:
	var texts := [TYPE_STRING, TYPE_STRING_NAME]
	var numbers := [TYPE_INT, TYPE_FLOAT]
	var comparable := (
		typeof(actual) == typeof(expected)
		or (typeof(actual) in texts and typeof(expected) in texts)
		or (typeof(actual) in numbers and typeof(expected) in numbers)
	)
	if comparable and actual == expected:
		return check(true)
	return check(false, "got %s, expected %s. %s" % [actual, expected, message])


func check_near(actual: float, expected: float, tolerance := 1e-6, message := "") -> bool:
	var text := "got %s, expected %s ± %s. %s" % [actual, expected, tolerance, message]
	return check(absf(actual - expected) <= tolerance, text)


## An error or warning whose first line holds `text` must be logged during this test.
func expect_error(text: String) -> void:
	checks_made += 1
	print("@@expect ", text)


func frames(count := 1) -> void:
	for frame in count:
		await get_tree().process_frame


## Waits for `condition`, for at most this many seconds of game time.
func until(condition: Callable, seconds := 30.0, message := "") -> bool:
	for frame in ceili(seconds * 60.0):
		if condition.call():
			return check(true)
		await get_tree().process_frame
	return check(false, "gave up waiting. " + message)


func _caller() -> String:
	for frame: Dictionary in get_stack():
		if not frame.source.ends_with("engine_test.gd"):
			return "%s:%d" % [frame.source.get_file(), frame.line]
	return "?"
