extends EngineTest
## A stroke beyond a corner of its picture corrupts memory in Godot's SVG renderer. Only Windows
## shows it, so these read what the renderer would be handed.

const VIEW := Rect2i(0, 0, 100, 100)

var _line := RegEx.create_from_string('<polyline points="([^"]+)"[^>]*stroke-width="([^"]+)"')


func test_no_kind_of_stroke_beyond_any_corner_is_handed_over() -> void:
	for at: Vector2 in [Vector2(-60, -60), Vector2(150, -60), Vector2(-60, 150), Vector2(150, 150)]:
		var art := Sketch.new()
		art.line([at, at + Vector2(20, 10)], Color.WHITE, 2)
		art.outline(Rect2(at, Vector2(20, 10)), Color.WHITE, 2)
		art.ring(at, 10, Color.WHITE, 2)
		art.place(at, 0.1)
		art.line([Vector2(40, 40), Vector2(60, 60)], Color.WHITE, 2)
		art.end_placing()
		check_eq(art.svg(VIEW, VIEW.size).get_string_from_utf8().count("stroke-width"), 0, str(at))


func test_nor_is_a_stroke_beyond_the_corner_of_a_clip() -> void:
	var art := Sketch.new()
	art.clip_to(Rect2(0, 0, 30, 30))
	art.ring(Vector2(70, 70), 10, Color.WHITE, 2)
	art.end_clip()
	art.ring(Vector2(70, 70), 20, Color.WHITE, 2)
	check_eq(art.svg(VIEW, VIEW.size).get_string_from_utf8().count("stroke-width"), 1)


func test_whatever_reaches_into_the_picture_is_still_drawn() -> void:
	var art := Sketch.new()
	art.line([Vector2(-4, 0), Vector2(-4, 100)], Color.RED, 16)
	art.ring(Vector2(300, 300), 10, Color.WHITE, 2)
	art.disc(Vector2(50, 10), 5, Color.GREEN)
	art.place(Vector2(-150, -150), 0.5)
	art.line([Vector2(380, 400), Vector2(420, 400)], Color.BLUE, 16)
	art.end_placing()
	var drawn := art.image(VIEW, 1.0)
	check_eq(drawn.get_pixel(1, 50), Color.RED)
	check_eq(drawn.get_pixel(50, 10), Color.GREEN)
	check_eq(drawn.get_pixel(50, 50), Color.BLUE)


func test_nor_one_that_meets_the_picture_only_where_it_is_clipped_away() -> void:
	var art := Sketch.new()
	art.clip_to(Rect2(120, 120, 50, 50))
	art.line([Vector2(50, 50), Vector2(150, 150)], Color.WHITE, 2)
	art.end_clip()
	check_eq(art.svg(VIEW, VIEW.size).get_string_from_utf8().count("stroke-width"), 0)


func test_a_picture_that_is_drawn_in_strips_has_no_seams() -> void:
	var art := Sketch.new()
	art.clip_to(Rect2(0, 0, 3000, 900))
	art.line([Vector2(-50, 500), Vector2(3050, 500)], Color.RED, 20)
	art.end_clip()
	var drawn := art.image(Rect2(0, 0, 3000, 1000), 0.923)
	var row := drawn.get_region(Rect2i(0, 461, drawn.get_width(), 1))
	check_eq(drawn.get_size(), Vector2i(2769, 923))
	check_eq(row.get_data().count(255), 2769 * 2, "red and opaque all the way along")


func test_no_garden_hands_over_a_line_that_misses_its_picture() -> void:
	for id: String in GardenPlans.all():
		var grounds := Grounds.around(Garden.new(id, 1, 50), JobOrder.new())
		var art := Scenery.sketch(grounds, [])
		var strip := grounds.view.grow_side(SIDE_RIGHT, -grounds.view.size.x / 2.0)
		var svg := art.svg(strip, strip.size).get_string_from_utf8()
		# Groups that are moved have other coordinates; the first test covers them.
		svg = RegEx.create_from_string("<g transform.*?</g>").sub(svg, "", true)
		var lines := _line.search_all(svg)
		check(not lines.is_empty(), id)
		check_eq(lines.filter(_misses.bind(strip.grow(1))).size(), 0, id)


func test_every_stroke_of_every_sketch_goes_through_the_one_check() -> void:
	var by_hand := RegEx.create_from_string("load_svg_from|stroke[-=:]\\S")
	var scripts := _scripts_below("res://godot_project").filter(
		func(path: String) -> bool:
			return by_hand.search(FileAccess.get_file_as_string(path)) != null
	)
	check_eq(scripts, ["res://godot_project/mower/art/svg_page.gd"])


func _misses(line: RegExMatch, view: Rect2) -> bool:
	var numbers := line.get_string(1).replace(",", " ").split_floats(" ")
	var reach := Rect2(numbers[0], numbers[1], 0, 0)
	for at in range(2, numbers.size(), 2):
		reach = reach.expand(Vector2(numbers[at], numbers[at + 1]))
	return not reach.grow(line.get_string(2).to_float() / 2.0).intersects(view)


func _scripts_below(folder: String) -> Array:
	var found := []
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			found.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		found += _scripts_below(folder.path_join(inner))
	return found
