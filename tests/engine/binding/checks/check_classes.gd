extends EngineTest
## Inheritance, exports and virtual methods, as GDScript and scenes see them.

const STYLES := ["", "Guarded"]


func make(type: String) -> Node:
	return add(ClassDB.instantiate(type))


func compiled(source: String) -> GDScript:
	var script := GDScript.new()
	script.source_code = source
	check_eq(script.reload(), OK)
	return script


func described(object: Object, property: String) -> Array:
	for each in object.get_property_list():
		if each.name == property:
			return [each.type, each.hint, each.hint_string]
	return []


func test_a_call_through_a_base_runs_the_override_at_any_depth() -> void:
	for style: String in STYLES:
		var typed := compiled("static func run(enemy: %sEnemy): return enemy.damage()" % style)
		for pair: Array in [["Enemy", 1], ["Boss", 9], ["Duke", 9], ["King", 20]]:
			check_eq(typed.run(make(style + pair[0])), pair[1], style + pair[0])
			check_eq(make(style + pair[0]).call("damage"), pair[1], style + pair[0])


func test_a_base_without_exposed_gives_its_members() -> void:
	for style: String in STYLES:
		var enemy := make(style + "Enemy")
		var heard := []
		enemy.broke.connect(func(by: String) -> void: heard.append(by))
		check_eq(enemy.hit(), 2)
		check_eq(enemy.health, 2)
		check_eq(heard, ["a hit"])
		check_eq(make(style + "King").health, 30, "a subclass may change a default")


func test_static_methods_need_no_instance() -> void:
	check_eq(Enemy.twice(4), 8)
	check_eq(GuardedKing.twice(4), 8)
	check_eq(Enemy.kind(), "Enemy")
	check_eq(make("Boss").call("twice", 2), 4)


func test_a_nested_default_is_each_instances_own() -> void:
	for style: String in STYLES:
		var first := make(style + "Enemy")
		first.stow()
		check_eq(first.stow(), 2)
		check_eq(make(style + "Enemy").stow(), 1)


func test_a_script_on_a_python_node_does_not_hide_its_callbacks() -> void:
	expect_error("Ticker: the attached script's _input() hides Python's")
	for style: String in STYLES:
		var source := "extends %sTicker\nvar own := 0\nfunc _process(_d): own += 1\n" % style
		var node: Node = add(compiled(source + "func _ready(): pass\nfunc _input(_e): pass").new())
		var bare: Node = add(compiled("extends %sTicker" % style).new())
		await frames(5)
		check(node.own >= 4)
		check_eq([node.ticks, node.readied], [node.own, 1], style)
		check_eq([bare.ticks, bare.readied], [node.own, 1], style)


func test_gdscript_awaits_an_async_method() -> void:
	for style: String in STYLES:
		var enemy := make(style + "Enemy")
		enemy.hit.call_deferred()
		check_eq(await enemy.later(4), 5)


func test_a_chain_of_signals_that_never_ends_gets_an_error() -> void:
	var guarded: GuardedEcho = make("GuardedEcho")
	guarded.rang.connect(guarded.ring)
	expect_error("GuardedEcho.rang: its handlers keep raising signals")
	guarded.ring()
	var echo: Echo = make("Echo")
	echo.rang.connect(echo.ring)
	expect_error("Echo.ring(): calls between Godot and Python are nested 200 deep")
	echo.ring()
	check_eq(make("Boss").damage(), 9, "calls work again")


func test_an_endless_chain_that_forks_ends_too() -> void:
	var echo: Echo = make("Echo")
	echo.fork()
	expect_error("Echo.")
	echo.ring()
	var guarded: GuardedEcho = make("GuardedEcho")
	guarded.rang.connect(guarded.ring)
	guarded.rang.connect(func() -> void: guarded.ring())
	expect_error("its handlers keep raising signals")
	guarded.ring()


func test_one_handler_may_raise_any_number_of_signals() -> void:
	var guarded: GuardedEcho = make("GuardedEcho")
	var heard := [0]
	var ring_often := func() -> void:
		heard[0] += 1
		for turn in 30000 if heard[0] == 1 else 0:
			guarded.ring()
	guarded.rang.connect(ring_often)
	guarded.ring()
	check_eq(heard[0], 30001)


func test_an_endless_chain_between_two_nodes_gets_an_error() -> void:
	var first: GuardedEcho = make("GuardedEcho")
	var second: GuardedEcho = make("GuardedEcho")
	first.rang.connect(second.ring)
	second.rang.connect(first.ring)
	expect_error("its handlers keep raising signals")
	first.ring()


func test_restarting_from_stage_changed_gets_an_error() -> void:
	var difficulty: FairwayDifficulty = make("FairwayDifficulty")
	difficulty.stage_changed.connect(func(_stage: Dictionary) -> void: difficulty.restart())
	expect_error("does one call the method that sends this signal?")
	difficulty.restart()


func test_exports_are_described_as_gdscripts_are() -> void:
	var lines := [
		"extends Node",
		"enum Element { FIRE = 1, DEEP_WATER = 5 }",
		"@export var count := 3",
		"@export_range(0, 10, 0.5) var speed := 2.0",
		"@export var aim: Vector2",
		"@export var icon: Texture2D",
		"@export var mob: PackedScene",
		"@export var weapon: Weapon",
		"@export var spares: Array[Weapon]",
		"@export var scores: Array[int]",
		"@export var prices: Dictionary[String, int]",
		"@export var target: Node2D",
		"@export var element: Element",
		'@export_flags("Sharp:1", "Heavy:2") var traits: int',
		'@export_enum("calm", "cross") var mood: String',
		"@export_multiline var story: String",
		'@export_file_path("*.tscn") var level: String',
		"@export_range(0, 9, 1) var lives: int",
	]
	var twin: Node = add(compiled("\n".join(lines)).new())
	var hero := make("Hero")
	for line: String in lines.slice(2):
		var property := line.get_slice("var ", 1).get_slice(":", 0).strip_edges()
		var wanted := described(twin, property)
		wanted[2] = wanted[2].replace(".0", "")
		check_eq(described(hero, property), wanted, property)
	check_eq([hero.count, hero.speed, hero.aim, hero.tint], [3, 2.0, Vector2(1, 2), Color.RED])
	check_eq([hero.element, hero.traits, hero.mood, hero.weapon], [5, 0, "calm", null])


func test_exports_are_saved_in_scenes() -> void:
	var hero: Hero = make("Hero")
	var target := Node2D.new()
	hero.add_child(target, true)
	target.owner = hero
	var spare := Weapon.new()
	spare.title = "axe"
	var values := {
		"count": 7,
		"aim": Vector2.LEFT,
		"scores": [1, 2],
		"prices": {"egg": 2},
		"element": 1,
		"traits": 3,
		"mood": "cross",
		"lives": 5,
	}
	for property: String in values:
		hero.set(property, values[property])
	hero.target = target
	hero.weapon = spare
	hero.spares = [spare]
	var scene := PackedScene.new()
	scene.pack(hero)
	check_eq(ResourceSaver.save(scene, "user://hero.tscn"), OK)
	check("speed" not in FileAccess.get_file_as_string("user://hero.tscn"), "a default is left out")
	var loader := Thread.new()
	loader.start(ResourceLoader.load.bind("user://hero.tscn"))
	var loaded: Hero = add(loader.wait_to_finish().instantiate())
	for property: String in values:
		check_eq(loaded.get(property), values[property], property)
	check_eq(loaded.target, loaded.get_child(0))
	check(loaded.weapon != spare and loaded.weapon == loaded.spares[0])
	check_eq(loaded.summary(), "<Element.FIRE: 1> <Traits.SHARP|HEAVY: 3> list ['axe']")


func test_a_resource_is_saved_and_duplicated_with_its_exports() -> void:
	var weapon := Weapon.new()
	weapon.element = 5
	weapon.upgrade = Weapon.new()
	weapon.upgrade.title = "staff"
	for path: String in ["user://weapon.tres", "user://weapon.res"]:
		check_eq(ResourceSaver.save(weapon, path), OK)
		for copy: Weapon in [load(path), weapon.duplicate(true)]:
			check_eq([copy.title, copy.element, copy.upgrade.title], ["stick", 5, "staff"])
			check(copy.upgrade != weapon.upgrade)


func test_a_setter_runs_and_a_wrong_value_is_refused() -> void:
	var hero: Hero = make("Hero")
	hero.lives = 50
	check_eq(hero.lives, 9)
	expect_error("Hero.element: element must be a member of Element, not 2")
	hero.set("element", 2)
	check_eq(hero.element, 5)


func test_methods_take_defaults_and_varargs() -> void:
	var hero: Hero = make("Hero")
	check_eq([hero.total(), hero.total(2), hero.total(2, 3, 4)], [1, 2, 9])


func test_virtual_methods_answer_the_engine() -> void:
	var badge: Badge = make("Badge")
	check_eq(badge.get_minimum_size(), Vector2(12, 34))
	check_eq(badge.get_tooltip(Vector2(7, 0)), "at 7")
	badge.set("slot", 6)
	check_eq(badge.get("slot"), 6)
	check_eq(described(badge, "slot"), [TYPE_INT, 0, ""])
	check_eq(str(badge), "a badge")
	check_eq(Tile.new().get_width(), 48)
