extends "mower_test.gd"
## A lawn as a save keeps it, in the same garden and in one that an update has changed.

const JOB := {"debris": {"sprinklers": 2, "stones": 3}, "tools": ["strimmer"], "edges": true}

var lawn: Dictionary
var so_far: Dictionary


func before_each() -> void:
	var sim := MowSim.new(job_with(JOB))
	var kept := KeptLawn.new(sim)
	sim.add_mower(1)
	var mower := sim.add_mower(0)
	hold(sim, MowInput.BAR | MowInput.CORD, 90)
	for piece in sim.hazards.pieces:
		if piece.kind == &"sprinkler":
			place(mower, piece.shape.centre)
			hold(sim, GO, 40)
	lawn = kept.save()
	so_far = kept.result(false)


func test_the_same_garden_is_as_it_was_with_the_engine_warm_and_the_guests_gone() -> void:
	var sim := MowSim.new(job_with(JOB))
	var kept := KeptLawn.new(sim)
	check(kept.restore(lawn, so_far))
	hold(sim, 0, 100)
	check_eq(kept.result(false), so_far)
	check_eq([sim.mowers[0].running, sim.mowers[0].pulls_left, sim.mowers[1]], [false, 1, null])
	hold(sim, MowInput.BAR, 60)
	check_near(sim.seconds(), so_far.seconds + 1.0)


func test_a_changed_garden_keeps_the_share_cut_and_the_damage_through_further_saves() -> void:
	var job := job_with(JOB.merged({"garden": "cottage"}))
	for is_exact: bool in [false, true]:
		var sim := MowSim.new(job)
		var kept := KeptLawn.new(sim)
		check_eq(kept.restore(lawn, so_far), is_exact)
		var carried := kept.result(false)
		check_near(carried.coverage, so_far.coverage, 0.001)
		check_eq(carried.mishaps, ["sprinkler", "sprinkler"])
		for key: String in ["seconds", "engine_seconds", "load", "pulls"]:
			check_near(carried[key], so_far[key], 1e-6, key)
		check_eq(sim.hazards.states.count(Hazards.State.LYING), 0, "nothing can break twice")
		lawn = kept.save()
		so_far = carried


func test_a_damaged_or_unknown_lawn_still_keeps_the_share_cut() -> void:
	for fault: Dictionary in [
		{"format": 99}, {"state": lawn.state.left(-8)}, {"state": 5}, {"earlier": {"hits": 1}}
	]:
		var sim := MowSim.new(job_with(JOB))
		check(not KeptLawn.new(sim).restore(lawn.merged(fault, true), so_far), str(fault.keys()))
		check_near(sim.coverage(), so_far.coverage, 0.001)
