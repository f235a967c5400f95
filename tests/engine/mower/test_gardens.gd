extends "mower_test.gd"


func test_every_garden_scales_to_its_area_and_varies_by_seed() -> void:
	check_eq(GardenPlans.PLANS.size(), 14)
	for id: String in GardenPlans.PLANS:
		var sizes := {}
		for area: int in [50, 130, 620]:
			var garden := Garden.new(id, area, area)
			var map := garden.zone_map()
			check_near((map.size() - map.count(0)) / 400.0, area, area * 0.03, id)
			check(not garden.windows.is_empty(), id + " has a window to break")
			for zone in garden.zone_names.size():
				check(map.count(zone + 1) > area * 25, "%s: zone %d is worth a chime" % [id, zone])
			for seat in MowSim.SEATS:
				check(garden.clearance(garden.start(seat)) >= 30, "%s: seat %d fits" % [id, seat])
			sizes[Garden.new(id, area, 100).size] = true
		check(sizes.size() > 1, id + " varies")


func test_the_widest_deck_can_finish_every_garden_at_its_smallest() -> void:
	var mower := {"deck_m": 0.66, "pace_mps": 2.25}
	for id: String in GardenPlans.PLANS:
		var changes := {"garden": id, "seed": id.length(), "area_m2": 50, "mower": mower}
		var sim := AutoMower.mow(job_with(changes), "careful", 240)
		check(sim.finished and sim.coverage() >= 0.99, "%s: %s" % [id, sim.coverage()])


func test_no_input_drives_a_mower_into_something_solid() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 3
	for id: String in GardenPlans.PLANS:
		var sim := MowSim.new(job_with({"garden": id, "area_m2": 50}))
		var mower := sim.add_mower(0)
		var least := 1000
		for burst in 120:
			var input := MowInput.pack(15, random.randi_range(-7, 7), MowInput.FAST)
			for tick in 40:
				sim.step_motion(mower, input)
				least = mini(least, sim.garden.clearance(mower.spot()))
		check(least >= sim.push_mower.body_cm - 6, "%s: %d cm" % [id, least])


func test_every_garden_has_its_looks_and_its_portrait() -> void:
	for id: String in GardenPlans.all():
		check(ResourceLoader.exists("res://godot_project/mower/portraits/%s.png" % id), id)
		var grounds := Grounds.around(Garden.new(id, 1, 50), JobOrder.new())
		check(not Scenery.bake(grounds, [], 0.0).is_invisible(), id)


func test_an_unknown_garden_is_named() -> void:
	expect_error("Unknown garden 'castle'")
	check_eq(MowSim.new(job_with({"garden": "castle"})).garden.id, "grandma")
