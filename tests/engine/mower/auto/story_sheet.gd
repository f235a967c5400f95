extends SceneTree
## Photographs visits to gardens onto one sheet, two to a row. It needs a display:
## .venv/bin/python -m tests.engine.mower.story_jobs family-1 family-5 > jobs.json
## python3 run.py godot -s res://tests/engine/mower/auto/story_sheet.gd -- jobs.json sheet.png
## With `--mown` after those, each visit is mown in turn, and the next remembers it.

const _SIZE := Vector2i(680, 540)
const _GAP := 6
const _MARGIN_CM := 60
const _DAYS_BETWEEN := 6
const _FINISH_AT := 0.93


func _initialize() -> void:
	var asked := OS.get_cmdline_user_args()
	var visits: Array = JSON.parse_string(FileAccess.get_file_as_string(asked[0]))
	var step := _SIZE + Vector2i(_GAP, _GAP)
	var size := step * Vector2i(2, ceili(visits.size() / 2.0)) - Vector2i(_GAP, _GAP)
	var sheet := Image.create_empty(size.x, size.y, false, Image.FORMAT_RGB8)
	sheet.fill(Color.WHITE)
	var memory := {}
	for index in visits.size():
		var mower := {"deck_m": 0.53, "bag_l": 2000}
		var usual := {"area_m2": 50, "seed": index, "mower": mower}
		var job := JobOrder.plain(usual.merged(visits[index], true))
		job.memory.merge(memory, true)
		var sim := MowSim.new(job)
		var driver := AutoMower.new("careful")
		driver.begin(sim)
		var picture := await _photograph(sim, driver)
		sheet.blit_rect(picture, picture.get_used_rect(), step * Vector2i(index % 2, index / 2))
		if "--mown" in asked and index + 1 < visits.size():
			while sim.coverage() < _FINISH_AT:
				driver.advance(sim, 0)
			memory = {"marks": sim.result().marks, "days": _DAYS_BETWEEN}
	sheet.save_png(asked[1])
	quit()


func _photograph(sim: MowSim, driver: MowDriver) -> Image:
	var view: Node = load("res://godot_project/mower/view/garden_view.tscn").instantiate()
	root.add_child(view)
	await process_frame
	view.show_job(sim, driver)
	view.set_physics_process(false)
	for frame in 3:
		await process_frame
	await RenderingServer.frame_post_draw
	var picture := root.get_texture().get_image()
	var yard := Rect2(Vector2.ZERO, sim.garden.size).grow(_MARGIN_CM)
	yard = yard.expand(Vector2(sim.garden.door_x, sim.garden.wall_y - Garden.WALL_HEIGHT))
	yard = root.get_final_transform() * root.canvas_transform * yard
	view.free()
	var framed := Vector2(_SIZE) * maxf(yard.size.x / _SIZE.x, yard.size.y / _SIZE.y)
	picture = picture.get_region(Rect2(yard.get_center() - framed / 2.0, framed))
	picture.convert(Image.FORMAT_RGB8)
	picture.resize(_SIZE.x, _SIZE.y, Image.INTERPOLATE_LANCZOS)
	return picture
