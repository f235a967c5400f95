extends EngineTest

const JOB := "res://godot_project/mower/job.tscn"


func test_the_cut_sounds_like_the_grass_that_it_meets() -> void:
	check_eq(_loudest(await _heard({"grass": 0.0})), "fine")
	check_eq(_loudest(await _heard({"grass": 1.0})), "thick")
	check_eq(_loudest(await _heard({"wet": 0.9})), "wet")


func test_leaves_crackle_only_where_there_are_some() -> void:
	check((await _heard({"leaves": 300})).leaves > 1.0)
	check_eq((await _heard({})).leaves, 0.0)


func test_the_day_silences_some_creatures_and_adds_its_weather() -> void:
	var own := PackedStringArray(["bees", "frogs", "lake"])
	check_eq(GardenAmbience.sounds_for(own, "summer", "sunny"), ["bees", "frogs", "lake"])
	check_eq(GardenAmbience.sounds_for(own, "summer", "rain"), ["frogs", "lake", "rain"])
	check_eq(GardenAmbience.sounds_for(own, "winter", "cloudy"), ["lake", "wind"])


func test_a_lawn_has_its_seasons_music() -> void:
	for season: String in ["spring", "summer", "autumn", "winter"]:
		_open({"season": season}).free()
		check_eq(Sounds.music.cue, season)


func _open(changes: Dictionary) -> MowingJob:
	var scene: MowingJob = load(JOB).instantiate()
	scene.job = JobOrder.plain(changes)
	scene.driver = AutoMower.new("careful")
	return add(scene)


## How much of each kind of cut is heard over the first ten seconds.
func _heard(changes: Dictionary) -> Dictionary:
	var scene := _open(changes)
	var cut: CutSound = scene.get_node("Sound/Cut")
	var totals := {}
	for tick in 600:
		await frames()
		for kind in cut.amounts:
			totals[kind] = totals.get(kind, 0.0) + cut.amounts[kind]
	scene.queue_free()
	return totals


func _loudest(totals: Dictionary) -> String:
	return totals.find_key(totals.values().max())
