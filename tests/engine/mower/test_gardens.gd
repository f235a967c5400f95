extends "mower_test.gd"

const RouteMap := preload("auto/route_map.gd")
const AMBIENCE := "res://godot_project/mower/sound/ambience/%s.ogg"
const CREW_OF_FOUR := 2.8


func test_every_plan_is_whole() -> void:
	check_eq([GardenPlans.households().size(), GardenPlans.showpieces().size()], [14, 8])
	var sounds := {}
	for id in GardenPlans.all():
		var plan := GardenPlans.open(id)
		check_eq(plan.problems(), PackedStringArray(), id)
		check(ResourceLoader.exists("res://godot_project/mower/portraits/%s.png" % id), id)
		var heard := plan.ambience.duplicate()
		for sound in heard:
			check(ResourceLoader.exists(AMBIENCE % sound), "%s: %s" % [id, sound])
		heard.sort()
		sounds[heard] = id
		plan.free()
	check_eq(sounds.size(), 22, "no two sound alike")


func test_a_designer_is_told_what_is_wrong_with_a_plan() -> void:
	var plan := GardenPlans.open("grandma")
	plan.get_node("Features/Bin").free()
	plan.get_node("Features/Shed").rotation = 0.3
	plan.get_node("Features/Birdbath").kind = &"moat"
	var told := "\n".join(plan.problems())
	for words: String in ["needs a bin", "Shed is turned", "Birdbath is of no known kind"]:
		check(words in told, words)
	plan.get_node("Plot").free()
	check("named Plot" in plan.problems()[0])
	plan.free()


func test_a_garden_is_the_same_on_every_visit_and_is_no_rectangle() -> void:
	for id in GardenPlans.households():
		var garden := Garden.new(id, 1, 50)
		var again := Garden.new(id, 2, garden.drawn_m2)
		check(garden.zone_map() == again.zone_map() and garden.windows == again.windows, id)
		check(garden.outside.points.size() > 12, id)


func test_a_crew_gets_the_same_garden_enlarged() -> void:
	for id in GardenPlans.households():
		var drawn := Garden.new(id, 1, 50)
		var area := roundi(drawn.drawn_m2 * CREW_OF_FOUR)
		var enlarged := Garden.new(id, 1, area)
		var map := enlarged.zone_map()
		check_near((map.size() - map.count(0)) / 400.0, area, area * 0.01, id)
		check_near(enlarged.size.aspect(), drawn.size.aspect(), 0.02, id)
		check_eq(enlarged.windows.size(), drawn.windows.size(), id)
		for garden: Garden in [drawn, enlarged]:
			for seat in MowSim.SEATS:
				check(garden.clearance(garden.start(seat)) >= 30, "%s: seat %d fits" % [id, seat])


func test_all_the_grass_is_in_a_zone_that_is_worth_a_chime() -> void:
	for id in GardenPlans.all():
		var garden := Garden.new(id, 1, 50)
		var map := garden.zone_map()
		for zone in garden.zone_names.size():
			check(map.count(zone + 1) > 400 * 10, "%s: %s" % [id, garden.zone_names[zone]])
		garden.zone_rects = [Rect2i(Vector2i.ZERO, garden.size)]
		check_eq(garden.zone_map().count(0), map.count(0), id)


func test_the_widest_deck_gets_round_every_garden_with_all_its_spots_taken() -> void:
	var deck := ToolSpec.new()
	deck.set_figures(0.66, 2.25)
	for id in GardenPlans.households():
		var garden := Garden.new(id, 1, 50)
		var radii := {}
		for called in garden.spots:
			var spot := garden.spots[called]
			radii[called] = spot.radius
			check(garden.lawn_margin(spot.centre) >= spot.radius, "%s: %s" % [id, called])
			garden.add(spot, true)
		check_eq(radii, {&"lawn": 120, &"side": 70, &"far": 70, &"nook": 45, &"door": 45}, id)
		check_eq(_cut_off(garden, deck), [], id)


func test_no_input_drives_a_mower_into_something_solid() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 3
	for id in GardenPlans.households():
		var sim := MowSim.new(job_with({"garden": id, "tools": ["strimmer", "ride_on"]}))
		var mower := sim.add_mower(0)
		for tool in sim.toolbox.tools:
			var least := 1000
			for burst in 40:
				var input := MowInput.pack(15, random.randi_range(-7, 7), MowInput.FAST)
				for tick in 40:
					sim.step_motion(mower, input)
					least = mini(least, sim.garden.clearance(mower.spot()))
			check(least >= tool.body_cm - 6, "%s, %s: %d cm" % [id, tool.id, least])
			place(mower, sim.garden.start(0))
			sim.toolbox.take_next(mower, sim.garden)


func test_an_outline_agrees_with_itself_about_what_is_inside() -> void:
	var ell: Array[Vector2i] = [
		Vector2i(0, 0),
		Vector2i(0, 200),
		Vector2i(200, 200),
		Vector2i(200, 100),
		Vector2i(100, 100),
		Vector2i(100, 0)
	]
	var shape := GardenOutline.new(&"bed", ell)
	check_eq([shape.distance(Vector2i(30, 150)), shape.distance(Vector2i(160, 60))], [-30, 40])
	check_eq(_cells_in(shape), 3 * 20 * 20)
	check_eq(_cells_in(GardenOutline.new(&"outside", ell, true)), 60 * 60 - 3 * 20 * 20)
	check_eq(shape.grown(10).distance(Vector2i(160, 60)), 30)
	check_eq(shape.push_out(Vector2i(10500, 9500), 20), Vector2i(12000, 8000), "out of the corner")


func test_a_stone_from_behind_the_house_breaks_no_window() -> void:
	var broken := []
	for side: int in [1, -1]:
		var sim := running({"garden": "vicarage"})
		var from := Vector2i(sim.garden.windows[0], sim.garden.house.centre.y + side * 300) * 100
		sim.hazards.stones.append_array([from.x, from.y, 12000, 0, -side * 1500, 0, 0])
		hold(sim, 0, 10)
		broken.append([sim.hazards.stones.size(), sim.result().mishaps])
	check_eq(broken, [[0, ["window"]], [0, []]])


func test_the_finales_green_shows_over_the_uncut_grass() -> void:
	var grounds := Grounds.around(Garden.new("fairway", 1, 50), JobOrder.new())
	var green := grounds.garden.marked(&"green")[0]
	var art := Sketch.new()
	grounds.draw_props(art)
	var drawn := art.image(green.grown(60).rect(), 1.0)
	var middle := drawn.get_height() / 2
	check(drawn.get_pixel(140, middle).a > 0.3 and drawn.get_pixel(10, middle).a == 0.0)


func test_an_unknown_garden_is_named() -> void:
	expect_error("Unknown garden 'castle'")
	check_eq(MowSim.new(job_with({"garden": "castle"})).garden.id, "grandma")


## Places with room for the deck, to which there is no way from the door.
func _cut_off(garden: Garden, deck: ToolSpec) -> Array:
	var map := RouteMap.new(garden, deck, [])
	var places := []
	for y in range(0, garden.size.y, 135):
		for x in range(0, garden.size.x, 135):
			var roomy := garden.clearance(Vector2i(x, y)) > deck.body_cm + 10
			if roomy and is_inf(map.walk(garden.start(0), Vector2(x, y))):
				places.append(Vector2i(x, y))
	return places


func _cells_in(shape: GardenShape) -> int:
	var cells := 0
	for run in shape.runs(5):
		cells += run.intersection(Rect2i(0, 0, 60, 60)).get_area()
	return cells
