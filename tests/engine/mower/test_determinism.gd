extends "mower_test.gd"


func test_every_input_unpacks_as_it_was_packed() -> void:
	for push in range(-MowInput.FULL, MowInput.FULL + 1):
		var input := MowInput.pack(push, -push, MowInput.FAST)
		check_eq([MowInput.throttle(input), MowInput.steer(input)], [push, -push])
	check_eq(MowInput.throttle(16), -MowInput.FULL, "the spare value is no faster")


func test_a_late_joiner_restored_from_bytes_stays_identical() -> void:
	var job := job_with({"garden": "orchard", "debris": {"stones": 40, "slabs": 3}})
	var host := MowSim.new(job)
	var guest := MowSim.new(job)
	var random := RandomNumberGenerator.new()
	random.seed = 5
	var inputs := PackedInt32Array()
	for tick in 3000:
		if tick % 20 == 0:
			inputs = mashing(random)
		for sim: MowSim in [host, guest] if tick > 900 else [host]:
			if tick % 400 == 0:
				sim.add_mower(tick / 400 % MowSim.SEATS)
			if tick == 1500:
				sim.remove_mower(1)
			sim.step(inputs)
		if tick == 900:
			check(guest.state_hash() != host.state_hash())
			check(guest.restore(host.snapshot()))
		if tick >= 900 and tick % 100 == 0:
			check_eq(guest.state_hash(), host.state_hash(), "at tick %d" % tick)
	check(host.coverage() > 0.05 and not host.result().hits.is_empty(), "something happened")
	check_eq(guest.result(), host.result())


func test_changed_cells_are_enough_to_keep_a_copy_of_the_lawn() -> void:
	var sim := MowSim.new(job_with({"area_m2": 50}))
	var driver := AutoMower.new("careful")
	driver.begin(sim)
	var heights := range(sim.grass.cells.size()).map(sim.grass.height)
	while not sim.finished:
		driver.advance(sim, 0)
		for cell in sim.grass.changed:
			heights[cell] = sim.grass.height(cell)
	check(heights == range(heights.size()).map(sim.grass.height))


func test_motion_stepped_alone_predicts_the_simulation() -> void:
	var sim := running()
	var guess := sim.mowers[0].copy()
	var before := sim.state_hash()
	var inputs: Array[int] = []
	for tick in 400:
		inputs.append(MowInput.pack(MowInput.FULL, 9 if tick % 150 > 110 else 0, MowInput.BAR))
		sim.step_motion(guess, inputs[-1])
	check_eq(sim.state_hash(), before, "predicting changes nothing")
	for input in inputs:
		sim.step([input])
	check_eq([guess.position, guess.heading], [sim.mowers[0].position, sim.mowers[0].heading])


func test_a_snapshot_that_does_not_fit_is_refused() -> void:
	var sim := running()
	var before := sim.state_hash()
	var short_lawn: Array = sim.get("_state").call().duplicate(true)
	short_lawn[3][0] = PackedByteArray([1, 2, 3])
	var wrong_seat: Array = sim.get("_state").call().duplicate(true)
	wrong_seat[2][0][0] = 9
	var no_such_tool: Array = sim.get("_state").call().duplicate(true)
	no_such_tool[2][0][-1] = 1
	for state: Array in [[PackedByteArray([1])], short_lawn, wrong_seat, no_such_tool]:
		check(not sim.restore(StateBytes.pack(state)))
	check(not sim.restore(PackedByteArray()))
	check(not sim.restore(running({"seed": 2}).snapshot()))
	check_eq(sim.state_hash(), before)


func test_a_job_that_came_through_json_is_the_same_job() -> void:
	var job := job_with({"debris": DEBRIS, "pulls": 2})
	var sent: Dictionary = JSON.parse_string(JSON.stringify(job))
	check_eq(
		AutoMower.mow(sent, "typical", 15).state_hash(),
		AutoMower.mow(job, "typical", 15).state_hash()
	)
