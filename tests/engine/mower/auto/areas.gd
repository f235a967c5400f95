extends SceneTree
## Prints the area of each lawn as it is drawn:
## python3 run.py godot --headless -s res://tests/engine/mower/auto/areas.gd


func _init() -> void:
	for id in GardenPlans.all():
		print("%s: %d m2" % [id, Garden.new(id, 0, 0).drawn_m2])
	quit()
