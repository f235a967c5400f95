extends SceneTree
## Photographs gardens, mostly mown, into godot_project/mower/portraits. It needs a display:
## python3 run.py godot -s res://tests/engine/mower/auto/portraits.gd [-- GARDEN...]

const _CROP := Rect2i(120, 50, 1040, 585)
const _SIZE := Vector2i(384, 216)


func _initialize() -> void:
	var asked := Array(OS.get_cmdline_user_args())
	for id: String in asked if asked else GardenPlans.all().keys():
		var area: int = GardenPlans.all()[id].get("area_m2", 75)
		var mower := {"deck_m": 0.53, "bag_l": 2000}
		var sim := MowSim.new(
			JobOrder.plain({"garden": id, "seed": 4, "area_m2": area, "mower": mower})
		)
		var driver := AutoMower.new("careful")
		driver.begin(sim)
		while sim.coverage() < 0.75:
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
		picture = picture.get_region(_CROP)
		picture.convert(Image.FORMAT_RGB8)
		picture.resize(_SIZE.x, _SIZE.y, Image.INTERPOLATE_LANCZOS)
		picture.save_png("res://godot_project/mower/portraits/%s.png" % id)
		view.free()
	quit()
