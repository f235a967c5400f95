extends SceneTree
## Prints how often the engine called Python over 600 frames in which the game asked nothing.


func _initialize() -> void:
	var probe := Probe.new()
	var difficulty := FairwayDifficulty.new()
	root.add_child(difficulty)
	difficulty.begin_encounter()
	await process_frame
	probe.count_calls()
	var start := probe.calls_counted()
	var cost_of_asking := probe.calls_counted() - start
	start = probe.calls_counted()
	for frame in 600:
		await process_frame
	print("idle calls ", probe.calls_counted() - start - cost_of_asking, " of ", cost_of_asking)
	probe.free()
	quit()
