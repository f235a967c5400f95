extends EngineTest


func test_flying_into_meteors_brings_an_early_peak_and_then_a_clear_sky() -> void:
	seed(1)
	var example: Control = load("res://addons/fairway/examples/pacing/pacing.tscn").instantiate()
	add(example)
	var pacer: FairwayPacer = example.pacer
	var sky: Control = example.sky
	var ram := func() -> bool:
		for meteor: Sprite2D in sky._meteors:
			if meteor.position.y < sky.size.y - 80:
				sky._heading = meteor.position.x / sky.size.x
				break
		return example.get_node("%Phase").text == "Peak"
	await until(ram, pacer.build_up_seconds - 4)
	check(example.get_node("%Hull").value < 0.8)
	await pacer.rest_started
	await frames(200)
	check_eq(sky._meteors.size(), 0)
	check_eq(example.get_node("%Hull").value, 1)
	await until(func() -> bool: return sky._meteors.size() > 0, 6)
	check_eq(example.get_node("%Phase").text, "Build-up")
