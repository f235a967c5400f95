extends SceneTree


func _initialize() -> void:
	var difficulty := FairwayDifficulty.new()
	root.add_child(difficulty)
	difficulty.encounter_started.connect(func(data: Dictionary) -> void: print("began ", data.id))
	difficulty.begin_encounter()
	quit()
