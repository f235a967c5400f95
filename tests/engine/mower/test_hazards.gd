extends "mower_test.gd"


func test_a_slab_hits_once_a_pass_and_harder_at_speed() -> void:
	var forces: Array[float] = []
	for input: int in [GO, GO | MowInput.FAST]:
		var sim := _facing("slabs")
		hold(sim, input, 90)
		check_eq(sim.result().hits.size(), 1)
		check_eq(sim.result().hits[0].kind, "slab")
		forces.append(sim.result().hits[0].force)
	check(forces[0] < forces[1] and forces[1] <= 1.0, str(forces))


func test_hoses_and_sprinklers_are_cut_only_by_a_running_blade() -> void:
	for kind: String in ["hose", "sprinkler"]:
		var sim := _facing(kind + "s")
		hold(sim, GO, 90)
		check_eq(sim.result().mishaps, [kind])
		sim = _facing(kind + "s")
		hold(sim, 0, 100)
		hold(sim, MowInput.FULL, 90)
		check_eq(sim.result().mishaps, [])


func test_what_is_picked_up_does_no_harm() -> void:
	for kinds: String in ["stones", "hoses", "sprinklers"]:
		var sim := _facing(kinds)
		hold(sim, GO | MowInput.INTERACT, 150)
		check_eq([sim.result().hits, sim.result().mishaps], [[], []])
	check_eq(count(MowEvent.Kind.PICKED_UP), 3)


func test_stones_fly_on_an_arc_and_some_break_windows_or_dent_cars() -> void:
	var sim := running({"garden": "family", "debris": {"stones": 40}})
	var mishaps := []
	var fresh := sim.snapshot()
	for piece in sim.hazards.pieces:
		for heading: int in [0, MowMath.TURN / 2]:
			sim.restore(fresh)
			place(sim.mowers[0], piece.shape.centre, heading)
			var heights: Array[int] = []
			hold(sim, MowInput.BAR, 1)
			while not sim.hazards.stones.is_empty():
				heights.append(sim.hazards.stones[2])
				hold(sim, MowInput.BAR, 1)
			check(heights[1] - heights[0] > heights[-1] - heights[-2], "gravity bends its path")
			mishaps.append_array(sim.result().mishaps)
	check("window" in mishaps and "car" in mishaps, str(mishaps))
	check(mishaps.size() < 30, "most of the 80 land harmlessly")
	check_eq(count(MowEvent.Kind.WINDOW_BROKEN), mishaps.count("window"))


func test_mowing_over_the_lost_thing_finds_it() -> void:
	var sim := running({"find": "ring"})
	check(not sim.result().found)
	place(sim.mowers[0], sim.hazards.pieces[0].shape.centre - Vector2i(40, 0))
	hold(sim, GO, 40)
	check_eq([sim.result().found, count(MowEvent.Kind.FOUND), sim.result().hits], [true, 1, []])


## A running mower 80 cm short of the only piece of debris.
func _facing(kinds: String) -> MowSim:
	var sim := running({"area_m2": 200, "debris": {kinds: 1}})
	place(sim.mowers[0], sim.hazards.pieces[0].shape.centre - Vector2i(80, 0))
	return sim
