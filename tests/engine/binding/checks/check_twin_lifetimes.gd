extends "res://twins/twin_test.gd"
## When a RefCounted lives and when it goes, against the same class in GDScript.

signal rang


func test_one_that_waits_goes_with_its_last_reference() -> void:
	var scene := func(make: Callable) -> Array:
		var log := []
		var quests := [make.call(), make.call(), make.call()]
		var ids := quests.map(func(quest: Object) -> int: return quest.get_instance_id())
		quests[0].follow(log)
		if quests[1].get_script() is not GDScript:  # which leaks the outer function's state
			quests[1].follow_in_steps(log)
		quests[1].follow_after_a_closure([])
		quests[2].wait_for(rang, log)
		await frames(5)
		var alive := ids.map(is_instance_id_valid)
		quests.clear()
		await frames(5)
		rang.emit()
		return [alive, ids.map(is_instance_id_valid), log]
	await check_twins("quest", scene, [[true, true, true], [false, false, false], []])


func test_one_that_is_kept_goes_on() -> void:
	var scene := func(make: Callable) -> Array:
		var log := []
		var quest: Object = make.call()
		quest.follow_in_steps(log)
		quest.wait_for(rang, log)
		await frames(5)
		quest.finished.emit()
		rang.emit()
		return log
	await check_twins("quest", scene, ["followed", "waited"])


func test_a_connected_lambda_keeps_it() -> void:
	var scene := func(make: Callable) -> Array:
		var log := []
		var quests := [make.call()]
		quests[0].follow_a_bell(rang, log)
		quests.clear()
		await frames(5)
		rang.emit()
		return log
	await check_twins("quest", scene, ["followed"])


func test_a_temporary_lives_until_its_call_has_answered() -> void:
	var scene := func(make: Callable) -> Array:
		return [make.call().roll(), await make.call().answer(), await make.call().roll_slowly()]
	await check_twins("quest", scene, [6, 42, 6])
