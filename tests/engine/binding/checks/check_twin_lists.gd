extends "res://twins/twin_test.gd"
## Exported lists and dicts are shared with GDScript, as another GDScript's arrays are.


func test_a_change_through_the_property_stays() -> void:
	var scene := func(make: Callable) -> Array:
		var satchel: Node = add(make.call())
		satchel.stow("rope")
		satchel.items.append("key")
		satchel.items.sort()
		satchel.prices.egg = 2
		satchel.pockets.left.append({"coin": [1]})
		satchel.pockets.left[0].coin.append(2)
		satchel.rows.append(0)
		satchel.rows[0] = false
		satchel.notes.append("second")
		satchel.coins.append(5)
		satchel.earn()
		return [satchel.contents(), add(make.call()).contents()]
	await check_twins("satchel", scene)


func test_an_array_that_gdscript_keeps_stays_shared() -> void:
	var scene := func(make: Callable) -> Array:
		var satchel: Node = add(make.call())
		var items: Array = satchel.items
		var coins: Array = satchel.coins
		satchel.stow("rope")
		satchel.earn()
		var seen := [items.duplicate(), coins.duplicate(), is_same(items, satchel.items)]
		await frames(2)
		items.append("key")
		seen.append([add(make.call()).take_from(satchel), items.duplicate()])
		satchel.start_afresh()
		items.append("for the old one")
		return [seen, items, satchel.items, satchel.contents()]
	await check_twins("satchel", scene)


func test_a_nested_array_that_gdscript_keeps_stays_shared() -> void:
	var scene := func(make: Callable) -> Array:
		var satchel: Node = add(make.call())
		var left: Array = satchel.pockets.left
		satchel.contents()
		await frames(2)
		left.append("key")
		return satchel.contents()
	await check_twins("satchel", scene)


func test_a_list_that_the_class_keeps_stays_shared() -> void:
	var scene := func(make: Callable) -> Array:
		var satchel: Node = add(make.call())
		satchel.remember()
		satchel.items.append("key")
		satchel.pockets.left.append("key")
		satchel.stow_by_memory("rope")
		return [satchel.items, satchel.pockets, satchel.contents()]
	await check_twins("satchel", scene)


func test_an_assigned_array_is_shared() -> void:
	var scene := func(make: Callable) -> Array:
		var satchel: Node = add(make.call())
		var items: Array[String] = ["rope"]
		satchel.items = items
		items.append("key")
		satchel.stow("lamp")
		return [items, satchel.contents()]
	await check_twins("satchel", scene)


func test_both_sides_change_it_within_one_call() -> void:
	var scene := func(make: Callable) -> Array:
		var satchel: Node = add(make.call())
		var items: Array = satchel.items
		satchel.stowed.connect(func() -> void: items.append("echo"))
		var counts := [satchel.stow_and_count("rope"), satchel.stow_and_count("key")]
		return [counts, items]
	await check_twins("satchel", scene, [[2, 4], ["rope", "echo", "key", "echo"]])


func test_a_changed_list_is_saved_and_each_copy_has_its_own() -> void:
	var scene := func(make: Callable) -> Array:
		var satchel: Node = add(make.call())
		satchel.items.append("key")
		var packed := PackedScene.new()
		packed.pack(satchel)
		var copies := [
			add(packed.instantiate()), add(packed.instantiate()), add(satchel.duplicate())
		]
		copies[0].stow("rope")
		copies[2].items.clear()
		return (copies + [satchel]).map(func(each: Node) -> Array: return each.contents())
	await check_twins("satchel", scene)


func test_random_changes_from_both_sides_agree() -> void:
	var scene := func(make: Callable) -> Array:
		var random := RandomNumberGenerator.new()
		random.seed = 1
		var satchel: Node = add(make.call())
		var kept := []
		var seen := []
		for turn in 600:
			var step := random.randi_range(0, 9)
			var place := random.randi_range(0, 99)
			if step < 4:
				satchel.change_rows(step, place)
			elif step == 4 or satchel.rows.is_empty():
				satchel.rows.push_front([place])
			elif step == 5:
				kept = satchel.rows[place % satchel.rows.size()]
			elif step == 6:
				kept.append(place)
			elif step == 7:
				satchel.rows.remove_at(place % satchel.rows.size())
			elif step == 8:
				kept = []
			else:
				seen.append(hash([satchel.contents(), kept]))
		return seen
	await check_twins("satchel", scene)
