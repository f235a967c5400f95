extends SceneTree
## Photographs gardens, mostly mown, into godot_project/mower/portraits, and puts them all
## on one sheet for the docs. It needs a display:
## python3 run.py godot -s res://tests/engine/mower/auto/portraits.gd [-- GARDEN...]

const _PORTRAIT := "res://godot_project/mower/portraits/%s.png"
const _SHEET := "res://docs/images/gardens.jpg"
const _SIZE := Vector2i(384, 216)
## How much shows round the yard: left, top, right and bottom, in centimetres.
const _MARGINS := [70, 60, 70, 70]
## The front wall and the foot of the roof.
const _HOUSE_SHOWN_CM := 330
const _COLUMNS := 4
const _GUTTER := 6


func _initialize() -> void:
	var asked := Array(OS.get_cmdline_user_args())
	for id: String in asked if asked else GardenPlans.all():
		var picture := await _photograph(id)
		picture.convert(Image.FORMAT_RGB8)
		picture.resize(_SIZE.x, _SIZE.y, Image.INTERPOLATE_LANCZOS)
		picture.save_png(_PORTRAIT % id)
	_contact_sheet().save_jpg(_SHEET, 0.9)
	quit()


func _photograph(id: String) -> Image:
	var mower := {"deck_m": 0.53, "bag_l": 2000}
	var sim := MowSim.new(JobOrder.plain({"garden": id, "seed": 4, "mower": mower}))
	var driver := AutoMower.new("careful")
	driver.begin(sim)
	while sim.coverage() < 0.85:
		driver.advance(sim, 0)
	var view: Node = load("res://godot_project/mower/view/garden_view.tscn").instantiate()
	root.add_child(view)
	await process_frame
	view.show_job(sim, driver)
	view.set_process(false)
	view.set_physics_process(false)
	for frame in 3:
		await process_frame
	await RenderingServer.frame_post_draw
	var picture := root.get_texture().get_image()
	var crop := root.canvas_transform * _framed(sim.garden)
	crop.position = crop.position.min(Vector2(picture.get_size()) - crop.size).max(Vector2.ZERO)
	view.free()
	return picture.get_region(crop.intersection(Rect2(Vector2.ZERO, picture.get_size())))


## The part of the garden to show, in a portrait's proportions.
func _framed(garden: Garden) -> Rect2:
	var yard := Rect2(Vector2.ZERO, garden.size)
	yard = yard.grow_individual(_MARGINS[0], _MARGINS[1], _MARGINS[2], _MARGINS[3])
	yard = yard.expand(Vector2(garden.door_x, garden.wall_y - _HOUSE_SHOWN_CM))
	var size := Vector2(_SIZE) * maxf(yard.size.x / _SIZE.x, yard.size.y / _SIZE.y)
	return Rect2(yard.get_center() - size / 2.0, size)


func _contact_sheet() -> Image:
	var ids := GardenPlans.all()
	var pitch := _SIZE + Vector2i.ONE * _GUTTER
	var size := pitch * Vector2i(_COLUMNS, ceili(float(ids.size()) / _COLUMNS))
	var sheet := Image.create_empty(size.x, size.y, false, Image.FORMAT_RGB8)
	sheet.fill(Palette.CREAM)
	for index in ids.size():
		var portrait := Image.new()
		portrait.load_png_from_buffer(FileAccess.get_file_as_bytes(_PORTRAIT % ids[index]))
		var corner := pitch * Vector2i(index % _COLUMNS, index / _COLUMNS)
		sheet.blit_rect(portrait, Rect2i(Vector2i.ZERO, _SIZE), corner + (pitch - _SIZE) / 2)
	return sheet
