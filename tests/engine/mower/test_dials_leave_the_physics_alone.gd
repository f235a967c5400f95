extends "mower_test.gd"
## One recorded job, replayed under all 27 mixes of the dials with jobs from the real company.

const LEVELS: Array[String] = ["relaxed", "normal", "hard"]
## Long enough to start any engine, since the Machine dial does set the number of pulls.
const WARM_UP_TICKS := 600
const COMPANY_SEED := 3
const SIM := "res://godot_project/mower/sim/"

var _company: MowingCompany


func test_recorded_input_gives_the_same_path_cut_and_stone_arcs_on_all_27_mixes() -> void:
	_company = add(MowingCompany.new())
	_company.save_folder = OS.get_user_data_dir().path_join("mixes")
	_company.attach(add(FairwayDifficulty.new()))
	var tape := _record(_first_job({}))
	var first := {}
	var wear_by_machine := {}
	for mix in 27:
		var dials := {
			"money": LEVELS[mix / 9], "machine": LEVELS[mix / 3 % 3], "mishaps": LEVELS[mix % 3]
		}
		var sim := _warmed_up(_first_job(dials))
		var trace := _replay(sim, tape)
		first = first if first else trace
		for part: String in trace:
			check(trace[part] == first[part], "%s differs on %s" % [part, dials])
		check(sim.finished)
		var wear: Array = _company.finish_job(sim.result()).wear
		check_eq(wear, wear_by_machine.get_or_add(dials.machine, wear), "only Machine moves wear")
	check(first.arcs.size() > 0, "the recording throws a stone")
	check(wear_by_machine.relaxed != wear_by_machine.hard, "the dials were in force")


func test_the_physics_scripts_name_nothing_outside_the_simulation() -> void:
	var outside := RegEx.create_from_string(
		"FairwayDifficulty|MowingCompany|get_dial|\\b(Settings|Input|Time|OS|Engine)\\.|\\brand[if]"
	)
	for folder: String in [SIM, SIM + "tools/", SIM + "twists/"]:
		for file in DirAccess.get_files_at(folder):
			check(not outside.search(FileAccess.get_file_as_string(folder + file)), file)


func _first_job(dials: Dictionary) -> Dictionary:
	if _company.is_open():
		_company.close_company()
	check(_company.create_company("Replay", dials, false, "band", COMPANY_SEED).ok)
	return _company.start_job(_company.get_view().offers[0].id, 1)


func _warmed_up(job: Dictionary) -> MowSim:
	var sim := MowSim.new(job)
	sim.add_mower(0)
	hold(sim, MowInput.BAR | MowInput.CORD, WARM_UP_TICKS)
	return sim


func _record(job: Dictionary) -> PackedInt32Array:
	var sim := _warmed_up(job)
	var driver := AutoMower.new("careless")
	while not sim.finished and sim.seconds() < 400:
		driver.advance(sim, 0)
	return driver.tape


func _replay(sim: MowSim, tape: PackedInt32Array) -> Dictionary:
	var path := PackedInt32Array()
	var arcs := PackedInt32Array()
	var mower := sim.mowers[0]
	for input in tape:
		sim.step([input])
		path.append_array([mower.position.x, mower.position.y, mower.heading, mower.strain])
		arcs.append_array(sim.hazards.stones)
	return {"path": path, "arcs": arcs, "cut": sim.grass.save(), "damage": sim.hazards.save()}
