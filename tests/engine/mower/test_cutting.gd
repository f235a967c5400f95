extends "mower_test.gd"


func test_the_engine_needs_the_bar_and_the_jobs_pulls() -> void:
	var sim := MowSim.new(job_with({"pulls": 3}))
	var mower := sim.add_mower(0)
	hold(sim, MowInput.CORD, 150)
	hold(sim, 0, 40)
	check(not mower.running, "no bar, no start")
	seen.clear()
	hold(sim, MowInput.BAR | MowInput.CORD, 200)
	check(mower.running)
	check_eq(count(MowEvent.Kind.PULL), 3)
	hold(sim, 0, LawnTool.BAR_GRACE_TICKS - 1)
	check(mower.running, "a slip of the finger is forgiven")
	hold(sim, 0, 1)
	check(not mower.running)
	hold(sim, MowInput.BAR | MowInput.CORD, 100)
	check_eq([mower.running, count(MowEvent.Kind.PULL)], [true, 4], "warm, it takes one pull")


func test_a_pass_at_the_clean_pace_cuts_the_decks_width_without_tufts() -> void:
	var sim := running()
	hold(sim, GO, 60)
	var before := sim.result()
	hold(sim, GO, 120)
	check_near(sim.result().distance_m - before.distance_m, 3.6, 0.01)
	check_near(sim.result().cut_m2 - before.cut_m2, 3.6 * 0.46, 0.06)
	check_eq(sim.tufts(), 0.0)
	check(sim.result().stripes > 0.95)


func test_hurrying_leaves_tufts_that_a_second_pass_takes() -> void:
	var sim := running()
	var start := sim.mowers[0].spot()
	hold(sim, GO | MowInput.FAST, 120)
	check(sim.grass.tuft_cells > sim.grass.cut_cells / 6)
	place(sim.mowers[0], start)
	hold(sim, GO, 200)
	check_eq(sim.grass.tuft_cells, 0)


func test_thick_grass_loads_the_engine_and_power_eases_it() -> void:
	var strains: Array[int] = []
	for setting: Vector2 in [Vector2(0, 0.85), Vector2(1, 0.85), Vector2(1, 1.35)]:
		var sim := running({"grass": setting.x, "mower": {"power": setting.y}})
		hold(sim, GO, 150)
		strains.append(sim.mowers[0].strain)
		check_eq(sim.mowers[0].revs < 1000, setting == Vector2(1, 0.85), "only that one bogs down")
	check(strains[1] > strains[0] + 200 and strains[1] > strains[2] + 200, str(strains))


func test_flattened_grass_springs_back() -> void:
	var sim := MowSim.new(job_with())
	place(sim.add_mower(0), Vector2i(50, 450))
	var cell := sim.grass.cell_at(Vector2i(110, 450))
	hold(sim, GO, 40)
	check(sim.grass.height(cell) < sim.grass.growth[cell] / 2)
	hold(sim, 0, 200)
	check_eq([sim.grass.height(cell), sim.coverage()], [sim.grass.growth[cell], 0.0])


func test_a_full_bag_leaves_tufts_until_it_is_emptied_at_the_bin() -> void:
	var sim := running()
	var mower := sim.mowers[0]
	hold(sim, GO, 120)
	mower.bag = sim.push_mower.bag_volume - 1
	hold(sim, GO | MowInput.INTERACT, 60)
	check_eq([count(MowEvent.Kind.BAG_FULL), sim.bag_share(mower)], [1, 1.0])
	check(sim.grass.tuft_cells > 0)
	place(
		mower, sim.garden.bins[0].centre.clamp(Vector2i(90, 0), sim.garden.size - Vector2i(90, 0))
	)
	hold(sim, MowInput.BAR, 1)
	hold(sim, MowInput.BAR | MowInput.INTERACT, 1)
	check_eq([mower.bag, sim.result().bags], [0, 1])


func test_a_job_can_be_finished_from_95_percent_and_not_before() -> void:
	var sim := MowSim.new(job_with())
	var driver := AutoMower.new("careful")
	driver.begin(sim)
	while not sim.finished and sim.seconds() < 400:
		check(sim.coverage() < 0.95)
		sim.step([driver.input_for(sim) | MowInput.FINISH])
	check_near(sim.coverage(), 0.951, 0.001)
	var ended := sim.state_hash()
	hold(sim, GO, 5)
	check_eq(sim.state_hash(), ended, "a finished job stands still")


func test_each_zone_chimes_once_and_trims_its_last_blades() -> void:
	var sim := running()
	var lawn := Rect2i(Vector2i.ZERO, sim.garden.size)
	for y in range(0, lawn.end.y + 30, 30):
		for x in range(0, lawn.end.x + 30, 30):
			if Vector2i(x, y).distance_to(Vector2i(300, 400)) > 50:
				sim.grass.cut(Vector2i(x, y) * MowMath.FINE_PER_CM, 2300, 0, 0, false)
	check(sim.coverage() < 0.999, "a patch is left")
	hold(sim, MowInput.BAR, 120)
	check_eq([count(MowEvent.Kind.ZONE_DONE), sim.coverage(), sim.finished], [2, 1.0, true])


func test_line_assist_squares_up_and_follows_the_last_lane() -> void:
	var sim := running()
	var mower := sim.mowers[0]
	var lane := mower.spot()
	hold(sim, GO, 230)
	place(mower, lane + Vector2i(0, 52), 1500)
	var steering := MowInput.pack(MowInput.FULL, -9, MowInput.BAR)
	check_eq(LineAssist.shape(steering, mower, sim), steering, "the player's own steering wins")
	for tick in 180:
		sim.step([LineAssist.shape(GO, mower, sim)])
	check_near(MowMath.turn_between(0, mower.heading), 0, 200)
	check_near(mower.spot().y - lane.y, 41, 4, "the lanes overlap a little")


func test_holding_a_turn_swings_any_deck_into_the_next_lane() -> void:
	for model: Vector2 in [Vector2(0.4, 1.8), Vector2(0.53, 2.1), Vector2(0.66, 2.25)]:
		var sim := running({"area_m2": 150, "mower": {"deck_m": model.x, "pace_mps": model.y}})
		var mower := sim.mowers[0]
		hold(sim, GO, 60)
		var lane := mower.spot().y
		while mower.heading < MowMath.TURN / 2 - 1000:
			sim.step([MowInput.with_steer(GO, MowInput.FULL)])
		hold(sim, GO, 6)
		check_near(float(mower.spot().y - lane) / sim.push_mower.deck_cm, 0.9, 0.1, str(model))


func test_the_clock_starts_at_the_first_input_and_then_runs_on() -> void:
	var sim := MowSim.new(job_with())
	sim.add_mower(0)
	hold(sim, 0, 300)
	hold(sim, MowInput.BAR, 30)
	hold(sim, 0, 30)
	check_eq(sim.result().seconds, 1.0)
