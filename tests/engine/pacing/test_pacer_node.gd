extends EngineTest

var pacer: FairwayPacer
var heard: Array[String] = []
var intensity := -1.0


func before_each() -> void:
	pacer = FairwayPacer.new()
	pacer.build_up_seconds = 10
	pacer.peak_seconds = 1
	pacer.rest_seconds = 2
	pacer.rest_extra_seconds = 0
	pacer.recovery_delay = 1
	pacer.recovery_seconds = 2


func after_each() -> void:
	get_tree().paused = false
	Engine.time_scale = 1


## Connects only once the pacer is ready, as a parent's `_ready()` does.
func begin() -> void:
	add(pacer)
	for phase: String in ["build_up", "peak", "fade", "rest"]:
		pacer.connect(phase + "_started", heard.append.bind(phase))
	pacer.intensity_changed.connect(func(value: float) -> void: intensity = value)
	await frames(2)


func frames_until(phase: String) -> int:
	var began := Engine.get_process_frames()
	await until(func() -> bool: return heard[-1] == phase)
	return Engine.get_process_frames() - began


func test_it_goes_round_with_a_signal_for_each_phase() -> void:
	var changes: Array[String] = []
	pacer.phase_changed.connect(func(phase: String) -> void: changes.append(phase))
	await begin()
	check_near(intensity, 0.3)
	await frames(130)
	check_near(intensity, 0.44)
	pacer.add_stress(1)
	check_eq([pacer.get_phase(), pacer.get_intensity(), intensity], ["peak", 1.0, 1.0])
	check_near(await frames_until("fade"), 60, 2)
	check_eq(intensity, 0)
	check_near(pacer.get_stress(), 1, 0.03)
	check_near(await frames_until("rest"), 60, 2)
	check_near(pacer.get_stress(), 0.5, 0.03)
	check_near(await frames_until("build_up"), 120, 2)
	check_eq(heard, ["build_up", "peak", "fade", "rest", "build_up"])
	check_eq(changes, heard)


func test_it_stands_still_while_paused() -> void:
	await begin()
	pacer.add_stress(1)
	get_tree().paused = true
	await frames(300)
	check_eq([pacer.get_phase(), pacer.get_stress()], ["peak", 1.0])
	get_tree().paused = false
	check_near(await frames_until("fade"), 60, 2)


func test_it_follows_the_time_scale_even_mid_phase() -> void:
	await begin()
	pacer.add_stress(1)
	await frames(30)
	Engine.time_scale = 0.25
	check_near(await frames_until("fade"), 120, 8)


func test_long_frames_skip_no_phase_and_lose_no_time() -> void:
	await begin()
	Engine.time_scale = 300  # 5 s a frame, in a round of 13 s
	await frames(27)
	check_eq(heard.slice(0, 8), ["build_up", "peak", "fade", "rest"] + heard.slice(0, 4))
	check_eq(heard.count("rest"), 10)


func test_it_waits_outside_the_tree() -> void:
	await begin()
	remove_child(pacer)
	pacer.add_stress(1)
	await frames(200)
	add_child(pacer)
	check_near(await frames_until("fade"), 60, 2)


func test_stop_and_start() -> void:
	await begin()
	pacer.add_stress(0.6)
	pacer.stop()
	pacer.add_stress(1)
	await frames(700)
	check_eq([pacer.get_phase(), pacer.get_stress(), intensity], ["", 0.0, 0.0])
	pacer.start()
	check_eq(heard, ["build_up", "build_up"])
	check_near(await frames_until("peak"), 600, 2)


func test_without_autostart_it_waits_to_be_started() -> void:
	pacer.autostart = false
	expect_error("add it to the scene tree first")
	pacer.start()
	await begin()
	check_eq(heard, [])


func test_a_setting_applies_at_once() -> void:
	await begin()
	pacer.start_intensity = 0.8
	await frames(2)
	check_near(intensity, 0.8)


func test_misuse_is_explained_and_changes_nothing() -> void:
	await begin()
	expect_error("stress must be 0 or more")
	pacer.add_stress(-1)
	expect_error("must be a number from 0 to 3600")
	pacer.rest_seconds = -5
	check_eq([pacer.get_stress(), pacer.rest_seconds], [0.0, 2.0])


func test_its_timers_stay_out_of_sight_and_a_copy_runs_by_itself() -> void:
	await begin()
	var copy: FairwayPacer = add(pacer.duplicate())
	copy.add_stress(1)
	await frames(70)
	check_eq([copy.get_child_count(), copy.get_child_count(true)], [0, 2])
	check_eq([copy.get_phase(), pacer.get_phase()], ["fade", "build_up"])


func test_a_handler_may_free_it() -> void:
	await begin()
	pacer.fade_started.connect(pacer.queue_free)
	pacer.add_stress(1)
	await frames(200)
	check_eq([is_instance_valid(pacer), heard[-1]], [false, "fade"])
