extends "res://twins/twin_test.gd"
## Inheritance, attributes, constants and callables, against the same classes in GDScript.

const CHAMPION := """
@warning_ignore_start("native_method_override")
func damage(bonus := 0) -> int: return super(bonus) + 8
func loot() -> Array[String]: return ["sword"]
func taunt() -> int: return damage(2)
func rest() -> Variant:
	await get_tree().process_frame
	return 5
"""
const FIGHTERS := ['extends "res://twins/fighter.gd"', "extends Fighter"]


func test_a_notification_reaches_each_level_in_its_order() -> void:
	var scene := func(make: Callable) -> Array:
		var archer: Node = add(make.call())
		var heard: Array = archer.heard
		archer.free()
		return heard
	await check_twins("archer", scene, ["unit 18", "archer 18", "archer 1", "unit 1"])


func test_each_level_answers_for_its_own_properties() -> void:
	var scene := func(make: Callable) -> Array:
		var archer: Node = add(make.call())
		var seen := []
		for property: String in ["armour", "arrows", "rank", "both", "nothing"]:
			archer.set(property, 7)
			seen.append(archer.get(property))
			seen.append(
				[archer.property_can_revert(property), archer.property_get_revert(property)]
			)
		for each in archer.get_property_list():
			if each.name in ["armour", "arrows"]:
				seen.append([each.name, each.type, each.hint_string])
		return seen
	await check_twins("archer", scene)


func test_attributes_are_read_written_and_tweened() -> void:
	var scene := func(make: Callable) -> Array:
		var slime: Node = add(make.call())
		var seen := [slime.health, slime.size, slime.aim, slime.mood, slime.target, slime.count]
		slime.health += 5
		slime.aim.x = 0
		slime.mood = 0
		var tween := create_tween().set_parallel()
		tween.tween_property(slime, "size", 3.0, 0.05)
		tween.tween_property(slime, "aim:y", 8.0, 0.05)
		tween.tween_property(slime, "_glow", 1.0, 0.05)
		await tween.finished
		return [seen, slime.describe(), add(make.call()).describe()]
	await check_twins("slime", scene)


func test_attributes_are_listed_but_neither_saved_nor_duplicated() -> void:
	var scene := func(make: Callable) -> Array:
		var slime: Node = add(make.call())
		slime.health = 8
		var packed := PackedScene.new()
		packed.pack(slime)
		var variables := slime.get_property_list().filter(
			func(each: Dictionary) -> bool: return each.usage & PROPERTY_USAGE_SCRIPT_VARIABLE
		)
		var listed := variables.map(func(each: Dictionary) -> Array: return [each.name, each.type])
		return [add(packed.instantiate()).health, add(slime.duplicate()).health, listed]
	await check_twins("slime", scene)


func test_constants_are_read_from_an_instance() -> void:
	var scene := func(make: Callable) -> Array:
		var slime: Node = add(make.call())
		return [slime.MOST, slime.SPEED, slime.HOME, slime.title]
	await check_twins("slime", scene, [9, 1.5, Vector2(1, 2), "slime"])


func test_typed_gdscript_names_constants_and_enums() -> void:
	var body := """
static func read() -> Array:
	var mood: Slime.Mood = Slime.Mood.ALERT
	return [mood, Slime.Senses.SIGHT | Slime.Senses.SMELL, Slime.MOST]
"""
	var twin := 'const Twin := preload("res://twins/slime.gd")' + body.replace("Slime", "Twin")
	check_eq(compiled(body).read(), compiled(twin).read())


func test_constants_and_enums_are_read_from_a_script() -> void:
	var source := """
const Twin := preload("%s")
static func read(slime: Node) -> Array:
	return [Twin.SPEED * Twin.HOME.x, Twin.MOST, Twin.Mood.ALERT, Twin.Mood.keys(), slime.Mood.CALM]
"""
	for path: String in ["res://twins/slime.gd", "res://attached/slime.py"]:
		var seen: Array = compiled(source % path).read(add(load(path).new()))
		check_eq(seen, [1.5, 9, 4, ["CALM", "ALERT"], 0], path)


func test_a_scripts_override_is_reached_from_every_side() -> void:
	for base: String in FIGHTERS:
		var script := compiled(base + CHAMPION)
		var champion: Node = add(script.new())
		var plain: Node = add(compiled(base).new())
		check_eq(plain.size_up(champion), 9, base)
		check_eq(champion.attack(), [18, 10, ["sword", "coin"]], base)
		check_eq(champion.taunt(), 11, base)
		check_eq(await champion.recover(), 15, base)
		check_eq(plain.attack(), [2, 2, ["coin"]], base)
		plain.set_script(script)
		check_eq(plain.attack()[0], 18, base)
		plain.set_script(compiled(base))
		check_eq(plain.attack()[0], 2, base)


func test_onready_is_filled_just_before_each_ready() -> void:
	var scene := func(make: Callable) -> Array:
		var lantern: Node = make.call()
		var flame := Node2D.new()
		flame.name = "Flame"
		lantern.add_child(flame)
		for turn in 3:
			add_child(lantern)
			remove_child(lantern)
			lantern.add_child(Node.new())
			if turn == 1:
				lantern.request_ready()
		return [add(lantern).seen, lantern.flame == flame]
	await check_twins("lantern", scene)


func test_a_scripts_ready_finds_its_bases_onready_filled() -> void:
	for base: String in ['extends "res://twins/lantern.gd"', "extends Lantern"]:
		var lantern: Node = compiled(base + "\nvar found\nfunc _ready(): found = flame").new()
		lantern.add_child(Node2D.new())
		lantern.get_child(0).name = "Flame"
		check_eq(add(lantern).found, lantern.get_child(0), base)


func test_methods_are_bound_and_deferred() -> void:
	var scene := func(make: Callable) -> Array:
		var bell: Node = make.call()
		bell.wire()
		bell.rang.emit(1)
		var at_once := [bell.heard.duplicate(), bell.get_child_count(), bell.name, bell.unwire()]
		await frames(2)
		var later := [bell.heard, bell.get_child_count()]
		bell.free()
		return [at_once, later]
	await check_twins("bell", scene)
