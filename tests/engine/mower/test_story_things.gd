extends "mower_test.gd"
## What stories bring to a lawn, and what the lawn remembers of the last visit.

const JOB := "res://godot_project/mower/job.tscn"
const TRAMPOLINE := {"id": "trampoline", "kind": "solid", "width_cm": 200, "depth_cm": 200}
const LONG_GRASS := {"id": "long_grass", "kind": "rank", "width_cm": 240, "depth_cm": 240}
const CAT := {"id": "admiral", "kind": "animal", "place": "about", "words": "There he is!"}
const SOCKS := {"id": "sock", "kind": "loose", "place": "about", "count": 3, "words": "Take it"}


func test_a_solid_thing_stops_the_mower_and_a_flat_one_does_not() -> void:
	for kind: String in ["solid", "flat"]:
		var sim := _with([TRAMPOLINE.merged({"kind": kind, "width_cm": 80}, true)])
		var middle := sim.garden.spots[&"lawn"].centre
		check_eq(sim.grass.cells[sim.grass.cell_at(middle)], GrassGrid.Cell.BARE)
		place(sim.mowers[0], middle - Vector2i(100, 0))
		hold(sim, GO, 70)
		check_eq(sim.mowers[0].spot().x < middle.x - 40, kind == "solid", kind)


func test_a_loose_thing_is_picked_up_or_else_knocks_the_blade_and_breaks_nothing() -> void:
	var sim := _with([SOCKS], {"find": "ring"})
	var kinds := sim.hazards.pieces.map(func(piece: Debris) -> StringName: return piece.kind)
	check_eq(kinds, [&"loose", &"loose", &"loose", &"find"])
	place(sim.mowers[0], sim.hazards.pieces[0].shape.centre - Vector2i(40, 0))
	check_eq(Coach.new().advice(sim, sim.mowers[0]).slice(1), ["mow_interact", "Take it"])
	hold(sim, MowInput.BAR | MowInput.INTERACT, 30)
	place(sim.mowers[0], sim.hazards.pieces[1].shape.centre)
	hold(sim, MowInput.BAR, 2)
	check_eq(Array(sim.hazards.states).slice(0, 2), [Hazards.State.CLEARED, Hazards.State.STRUCK])
	var result := sim.result()
	check_eq([result.hits.size(), result.hits[0].kind, result.mishaps], [1, "pebble", []])
	check(sim.hazards.stones.is_empty())


func test_the_lost_cat_hides_in_the_long_grass_and_runs_home_unharmed() -> void:
	var scene := _open({"things": _things([LONG_GRASS, CAT])})
	var sim := scene.sim
	var cat: Sprite2D = scene.view.get_node("Things").get_child(0)
	var lair := sim.garden.spots[&"lawn"].centre
	check_eq([Vector2i(cat.position), _drawing(cat)], [lair, "admiral_hiding"])
	check_eq(sim.grass.growth[sim.grass.cell_at(lair)], GrassGrid.RANK)
	var hiding := sim.snapshot()
	place(sim.mowers[0], lair - Vector2i(110, 0))
	check_eq(sim.hazards.within_reach(sim.mowers[0], sim.push_mower), -1)
	hold(sim, MowInput.BAR | MowInput.CORD, 90)
	hold(sim, GO, 60)
	check_eq([count(MowEvent.Kind.STARTLED), sim.result().hits, _drawing(cat)], [1, [], "admiral"])
	var door := Vector2(sim.garden.door_x, sim.garden.wall_y)
	await until(func() -> bool: return cat.position.distance_to(door) < 90.0, 15)
	check(sim.restore(hiding))
	await frames(20)
	check_eq([Vector2i(cat.position), _drawing(cat)], [lair, "admiral_hiding"])


func test_a_thing_fades_while_it_hides_the_grass_by_a_mower() -> void:
	var scene := _open(
		{"things": _things([TRAMPOLINE.merged({"id": "stage", "depth_cm": 90}, true)])}
	)
	var stage: Sprite2D = scene.view.get_node("Things").get_child(0)
	for side: int in [-1, 1]:
		place(scene.sim.mowers[0], Vector2i(stage.position) + Vector2i(0, side * 85))
		await frames(30)
		check_eq(stage.modulate.a < 0.5, side < 0)


func test_what_was_missed_grows_rank_and_the_stripes_show_fainter_as_days_pass() -> void:
	var first := MowSim.new(job_with())
	var middle := first.garden.spots[&"lawn"].centre
	var ways := {Vector2i(0, -55): 0, Vector2i(0, 55): MowMath.TURN / 2}
	for offset: Vector2i in ways:
		first.grass.cut((middle + offset) * MowMath.FINE_PER_CM, 5500, ways[offset], 0, false)
	var marks: String = first.result().marks
	var contrasts: Array[float] = []
	for visit: Array in [[1, 70], [20, 70], [1, 400]]:
		var scene := _open({"memory": {"marks": marks, "days": visit[0]}, "area_m2": visit[1]})
		var grass := scene.sim.grass
		var cell_at := func(point: Vector2i) -> int:
			return grass.cell_at(point * scene.sim.garden.size / first.garden.size)
		var mown: Array = ways.keys().map(
			func(it: Vector2i) -> int: return cell_at.call(middle + it)
		)
		check(grass.growth[mown[0]] < GrassGrid.RANK and grass.growth[mown[1]] < GrassGrid.RANK)
		check_eq(grass.growth[cell_at.call(middle + Vector2i(105, 0))], GrassGrid.RANK)
		var painter := scene.view.lawn.painter
		contrasts.append(painter.texel(mown[0]).g - painter.texel(mown[1]).g)
		scene.free()
	check(contrasts[0] > contrasts[1] * 2.0 and contrasts[1] > 0.1, str(contrasts))
	check_near(contrasts[2], contrasts[0], 0.05, "scaled for a crew")


func test_a_broken_pane_is_reported_and_then_boarded_against_stones() -> void:
	var sim := MowSim.new(job_with())
	_throw_at_window(sim, 1)
	check_eq([sim.result().panes, sim.result().mishaps], [[1], ["window"]])
	var scene := _open({"memory": {"panes": sim.result().panes + [31]}})
	var boards := scene.view.get_node("Things").get_children()
	check_eq(boards.map(_drawing), ["boards"])
	check_eq(boards[0].position, HouseArt.pane(sim.garden, 1).get_center())
	_throw_at_window(scene.sim, 1)
	check_eq([scene.sim.result().panes, scene.sim.result().mishaps], [[], []])


func test_a_job_with_an_impossible_past_is_refused() -> void:
	for marks: String in ["abcd", "!".repeat(1280), "A".repeat(1280) + "\n", "A".repeat(1284)]:
		check("memory.marks" in JobOrder.problem_with(job_with({"memory": {"marks": marks}})))
	var unknown := _things([TRAMPOLINE.merged({"id": "dragon"}, true)])
	check("Unknown thing 'dragon'" in JobOrder.problem_with(job_with({"things": unknown})))
	var crowd := []
	for sock in 17:
		crowd += _things([SOCKS])
	check("at most 16" in JobOrder.problem_with(job_with({"things": crowd})))


func test_a_garden_with_no_spots_leaves_out_what_needs_one() -> void:
	var bare := MowSim.new(job_with({"garden": "pitch"}))
	var sim := MowSim.new(job_with({"garden": "pitch", "things": _things([TRAMPOLINE])}))
	check_eq([sim.problem, sim.state_hash()], ["", bare.state_hash()])


func _things(wanted: Array) -> Array:
	var plain := JobViews.Thing.new().to_dictionary()
	return wanted.map(func(thing: Dictionary) -> Dictionary: return plain.merged(thing, true))


func _with(things: Array, changes := {}) -> MowSim:
	return running(changes.merged({"things": _things(things)}))


func _open(changes: Dictionary) -> MowingJob:
	var scene: MowingJob = load(JOB).instantiate()
	scene.job = job_with(changes)
	return add(scene)


func _drawing(sprite: Sprite2D) -> String:
	return sprite.texture.resource_path.get_file().get_basename()


func _throw_at_window(sim: MowSim, window: int) -> void:
	var from := Vector2i(sim.garden.windows[window], sim.garden.wall_y + 20) * MowMath.FINE_PER_CM
	sim.hazards.stones = [from.x, from.y, 120 * MowMath.FINE_PER_CM, 0, -1000, 0, 0]
