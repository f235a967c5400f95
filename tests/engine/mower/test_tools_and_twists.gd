extends "mower_test.gd"
## What each tool, pattern, sky and showpiece changes about the work.

const PUSH := MowInput.FULL


func test_only_the_strimmer_takes_the_fringe() -> void:
	var sim := running({"edges": true, "tools": ["strimmer"]})
	var along_the_fence := Vector2i(200, sim.garden.size.y - 18)
	place(sim.mowers[0], along_the_fence)
	hold(sim, GO, 90)
	check(sim.coverage() > 0.0 and sim.result().scores.edges == 0.0)
	_take(sim, "strimmer")
	place(sim.mowers[0], along_the_fence)
	hold(sim, GO, 90)
	check(sim.result().scores.edges > 0.02 and sim.result().tool_seconds.strimmer > 1.0)


func test_mown_leaves_earn_nothing_and_blown_ones_do() -> void:
	var cleared := []
	for tool: String in ["mower", "blower"]:
		var sim := running({"leaves": 300, "tools": ["blower"]})
		_take(sim, tool)
		place(sim.mowers[0], sim.leaves.spot(0), MowMath.QUARTER_TURN)
		hold(sim, GO, 300)
		check(sim.leaves.states.count(Leaves.State.LYING) < sim.leaves.states.size())
		check_eq(sim.coverage() > 0.01, tool == "mower")
		cleared.append(sim.result().scores.leaves > 0.0)
	check_eq(cleared, [false, true])


func test_every_tool_is_whole_and_reports_its_own_time_and_score() -> void:
	for id in JobOrder.tool_ids():
		var sim := running({"tools": [id], "edges": true, "leaves": 300})
		hold(sim, GO, 60)
		place(sim.mowers[0], Vector2i(12, sim.garden.size.y * 68 / 100))
		_take(sim, id)
		hold(sim, GO, 200)
		var tool := sim.tool_of(sim.mowers[0])
		check(tool.label != "" and tool.purpose != "", id)
		check(add(ToolArt.of(tool, Color.RED)).body.texture.get_width() > 8, id)
		check_eq(sim.result().tool_seconds.keys(), [id])
		check_eq(sim.result().scores.keys(), [tool.extra] if tool.extra else [])
		if tool.extra:
			check(sim.result().scores[tool.extra] > 0.0 and tool.task_label != "", id)


func test_the_ride_on_cuts_more_with_no_bag_and_spares_the_mower() -> void:
	var results := []
	for tool: String in ["mower", "ride_on"]:
		var sim := running({"area_m2": 200, "tools": ["ride_on"]})
		_take(sim, tool)
		sim.mowers[0].bag = 0
		hold(sim, GO, 180)
		check_eq(sim.mowers[0].bag > 0, tool == "mower")
		results.append(sim.result())
	check(results[1].cut_m2 > results[0].cut_m2 * 2.5)
	check(results[1].engine_seconds < results[0].engine_seconds - 2.5)


func test_straight_lanes_do_not_match_a_pattern() -> void:
	for pattern in JobOrder.PATTERNS:
		var sim := running({"pattern": pattern})
		hold(sim, GO, 300)
		check(sim.result().pattern < sim.coverage() / 3.0, pattern)


func test_wet_grass_fills_the_bag_sooner_and_the_season_alone_changes_no_work() -> void:
	var sims := [running(), running({"wet": 1.0}), running({"season": "winter"})]
	for sim: MowSim in sims:
		hold(sim, GO, 120)
	check_near(float(sims[1].mowers[0].bag) / sims[0].mowers[0].bag, 1.5, 0.05)
	check_eq(sims[2].state_hash(), sims[0].state_hash())


func test_the_bell_wants_silence_and_the_plane_a_clear_runway() -> void:
	for keeps: bool in [true, false]:
		var church := _showpiece("churchyard")
		hold(church, MowInput.CORD | (0 if keeps else MowInput.BAR), 1800)
		var strip := _showpiece("airstrip")
		if not keeps:
			place(strip.mowers[0], strip.garden.marked(&"runway")[0].centre)
		hold(strip, MowInput.BAR, 1800)
		for sim: MowSim in [church, strip]:
			check_eq(sim.twists[0].progress(), Vector2i(int(keeps), 1), sim.garden.id)


func test_lanterns_light_only_in_turn() -> void:
	var sim := _showpiece("maze")
	var lit := []
	for lantern: int in [1, 0, 1]:
		place(sim.mowers[0], sim.garden.marked(&"lantern")[lantern].centre)
		hold(sim, 0, 1)
		lit.append(sim.twists[0].progress().x)
	check_eq(lit, [0, 1, 2])


func test_the_mosaic_takes_a_second_pass_from_another_side() -> void:
	var sim := _showpiece("mosaic")
	var middle := sim.garden.marked(&"mosaic")[0].centre
	var cell := sim.grass.cell_at(middle)
	var after := []
	for heading: int in [0, 0, MowMath.QUARTER_TURN]:
		place(sim.mowers[0], middle - MowMath.along(heading, 80), heading)
		hold(sim, GO, 80)
		after.append(sim.grass.cells[cell])
	check_eq(after, [GrassGrid.Cell.TUFT, GrassGrid.Cell.TUFT, GrassGrid.Cell.CUT])


func test_a_hard_turn_scuffs_the_green_and_the_roller_mends_it() -> void:
	var sim := _showpiece("bowling")
	var middle := sim.garden.marked(&"green")[0].centre
	place(sim.mowers[0], middle)
	hold(sim, MowInput.pack(PUSH, MowInput.FULL, MowInput.BAR), 120)
	var scuffed: float = sim.result().feat
	check(scuffed < 0.95)
	_take(sim, "roller")
	hold(sim, MowInput.pack(PUSH, MowInput.FULL), 120)
	check(sim.result().feat > scuffed)


func test_mown_flowers_cost_the_feat_and_a_ball_counts_in_the_goal() -> void:
	var meadow := _showpiece("meadow")
	place(meadow.mowers[0], meadow.garden.marked(&"drift")[1].centre)
	hold(meadow, GO, 60)
	check(meadow.result().feat < 1.0 and count(MowEvent.Kind.FLOWERS_CUT) > 0)
	var pitch := _showpiece("pitch")
	place(pitch.mowers[0], pitch.garden.marked(&"ball")[2].centre - Vector2i(100, 0))
	hold(pitch, GO, 500)
	check_near(pitch.result().feat, 0.2)


func test_a_late_joiner_stays_identical_on_every_showpiece_with_every_tool() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 9
	var extras := {"tools": JobOrder.tool_ids(), "leaves": 80, "edges": true, "pattern": "checks"}
	for id: String in GardenPlans.showpieces():
		var job := job_with(extras.merged({"garden": id, "area_m2": 80}))
		var host := MowSim.new(job)
		var guest := MowSim.new(job)
		for seat in MowSim.SEATS:
			host.add_mower(seat)
		for burst in 16:
			if burst == 8:
				check(guest.restore(host.snapshot()), id)
			var inputs := mashing(random)
			for tick in 50:
				for sim: MowSim in [host, guest] if burst >= 8 else [host]:
					sim.step(inputs)
		check_eq([guest.state_hash(), guest.result()], [host.state_hash(), host.result()], id)


func test_a_job_with_any_key_missing_is_refused_by_that_name() -> void:
	var job := job_with()
	for key: String in job:
		var short := job.duplicate()
		short.erase(key)
		check_eq(JobOrder.problem_with(short), "'%s' is missing" % key)
	job.mower.erase("pace_mps")
	expect_error("'mower.pace_mps' is missing")
	check(MowSim.new(job).problem != "")


func _showpiece(id: String) -> MowSim:
	var sim := MowSim.new(job_with({"garden": id, "area_m2": 120, "tools": ["roller"]}))
	sim.add_mower(0)
	if id != "churchyard":
		hold(sim, MowInput.BAR | MowInput.CORD, 90)
	return sim


func _take(sim: MowSim, tool: String) -> void:
	if sim.tool_of(sim.mowers[0]).id != tool:
		hold(sim, MowInput.BAR | MowInput.TOOL, 1)
		hold(sim, MowInput.BAR, 50)
	check_eq(sim.tool_of(sim.mowers[0]).id, tool)
