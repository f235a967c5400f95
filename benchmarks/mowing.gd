extends SceneTree
## The engine's half of mowing.py, which passes it the job as JSON. Prints one line of JSON.

const _JOB_SCENE := "res://godot_project/mower/job.tscn"
const _SOLO_AREA_M2 := 200
const _TICKS_A_STRIP := 180
const _MOST_SECONDS := 240
## The crew shares out the tools: two ride, one blows leaves and one pushes.
const _SKIPS := [[&"blow"], [&"blow"], [&"ride_round", &"ride"], [&"blow", &"ride_round", &"ride"]]
const _PLACES := 4
## Long enough to hold all that the job does only now and then.
const _COUNTED_FRAMES := 45
## Until the camera is at rest.
const _SETTLING_FRAMES := 40

var _job: Dictionary = JSON.parse_string(OS.get_cmdline_user_args()[0])


## Plays a tape for each of four seats.
class CrewReplay:
	extends MowDriver
	var ticks: Array[PackedInt32Array] = []

	func begin(sim: MowSim) -> void:
		for member in MowSim.SEATS:
			sim.add_mower(member)

	func advance(sim: MowSim, _local_input: int) -> void:
		if sim.tick < ticks.size():
			sim.step(ticks[sim.tick])


func _initialize() -> void:
	await process_frame
	var crew := _record_crew()
	var figures := {}
	if DisplayServer.get_name() == "headless":
		figures = {"frame_ms": await _frame_times(crew), "cutting_us": _cutting_costs()}
	else:
		figures = await _drawing(crew)
	print("figures ", JSON.stringify(figures))
	quit()


## Recorded beforehand, so that the automated mowers' thinking is not timed.
func _record_crew() -> CrewReplay:
	var crew := CrewReplay.new()
	var sim := MowSim.new(_job)
	crew.begin(sim)
	var bots := range(MowSim.SEATS).map(
		func(seat: int) -> AutoMower: return AutoMower.new("typical", seat)
	)
	for seat in MowSim.SEATS:
		bots[seat].skips.assign(_SKIPS[seat])
	while not sim.finished and sim.seconds() < _MOST_SECONDS:
		crew.ticks.append(
			PackedInt32Array(bots.map(func(bot: AutoMower) -> int: return bot.input_for(sim)))
		)
		sim.step(crew.ticks[-1])
	return crew


func _open(driver: MowDriver) -> Node:
	var scene: Node = load(_JOB_SCENE).instantiate()
	scene.job = _job
	scene.assists = {"line_assist": true, "wheel_tracks": true, "gauges": true}
	scene.driver = driver
	root.add_child(scene)
	scene.pause.opens_on_lost_focus = false
	return scene


## With nothing to draw and no frame limit, a frame is all script and physics.
func _frame_times(crew: CrewReplay) -> Array[float]:
	var scene := _open(crew)
	var times: Array[float] = []
	await process_frame
	while scene.sim.tick < crew.ticks.size():
		var start := Time.get_ticks_usec()
		await process_frame
		times.append((Time.get_ticks_usec() - start) / 1000.0)
	scene.free()
	return times


## Microseconds a tick, the view's share included, down the same strips of two lawns in turn.
func _cutting_costs() -> Array:
	var costs := []
	var sims: Array[MowSim] = []
	var views: Array[Node] = []
	var driver := MowDriver.new()
	for area: int in [_SOLO_AREA_M2, _SOLO_AREA_M2 * 10]:
		var plain := {"garden": "pitch", "seed": 1, "area_m2": area, "mower": _job.mower}
		sims.append(MowSim.new(JobOrder.plain(plain)))
		views.append(load("res://godot_project/mower/view/garden_view.tscn").instantiate())
		root.add_child(views[-1])
		driver.begin(sims[-1])
		views[-1].show_job(sims[-1], driver)
		views[-1].lawn.painter.paint_stale()
		costs.append({"area_m2": area, "ticks": []})
	for tick in 4 * _TICKS_A_STRIP:
		for lawn in sims.size():
			var sim := sims[lawn]
			if tick % _TICKS_A_STRIP == 0:
				var y := sim.garden.size.y / 7 + tick / _TICKS_A_STRIP * 66
				sim.mowers[0].position = Vector2i(120, y) * MowMath.FINE_PER_CM
				sim.mowers[0].heading = 0
			var start := Time.get_ticks_usec()
			driver.advance(sim, MowInput.pack(MowInput.FULL, 0, MowInput.BAR | MowInput.CORD))
			views[lawn].lawn.painter.paint_stale()
			costs[lawn].ticks.append(Time.get_ticks_usec() - start)
			costs[lawn].cut_m2 = sim.result().cut_m2
	for view in views:
		view.free()
	return costs


## Each frame's draw calls and texture memory, in both views, from four places on the tape.
func _drawing(crew: CrewReplay) -> Dictionary:
	var counts := {"close": [], "overview": [], "texture_bytes": []}
	var scene := _open(crew)
	for place in _PLACES:
		while scene.sim.tick < crew.ticks.size() * (place + 1) / (_PLACES + 2):
			crew.advance(scene.sim, 0)
		for view: String in ["close", "overview"]:
			if view == "overview":
				Input.action_press("mow_highlight")
			for frame in _SETTLING_FRAMES:
				await process_frame
			for frame in _COUNTED_FRAMES:
				await process_frame
				counts[view].append(
					Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME)
				)
				counts.texture_bytes.append(
					Performance.get_monitor(Performance.RENDER_TEXTURE_MEM_USED)
				)
		Input.action_release("mow_highlight")
	scene.free()
	return counts
