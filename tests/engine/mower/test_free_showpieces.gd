extends "mower_test.gd"
## Free mow offers each showpiece once it has been met.

const GARDENS := 14
const SAVE := "user://companies/old.json"
const MET := "user://showpieces.json"


func after_each() -> void:
	for path: String in [SAVE, MET]:
		if FileAccess.file_exists(path):
			DirAccess.remove_absolute(path)


func test_at_first_there_are_none_and_the_screen_says_how_to_get_them() -> void:
	var screen := _free_mow()
	check_eq([_showpieces(screen), screen.get_node("%ToMeet").visible], [[], true])


func test_setting_foot_on_one_in_any_job_brings_it_to_the_list() -> void:
	var scene: MowingJob = load("res://godot_project/mower/job.tscn").instantiate()
	scene.job = job_with({"garden": "bowling", "showpiece": "bowling"})
	add(scene).free()
	check_eq(_showpieces(_free_mow()), ["The bowling green"])


func test_the_stored_list_opens_and_a_card_leads_to_the_lawn_with_its_twist() -> void:
	_store(MET, "res://tests/samples/showpieces-1.json")
	var screen := _free_mow()
	var card: Button = screen.get_node("%Gardens").get_child(GARDENS)
	card.pressed.emit()
	var scene: MowingJob = screen.get_child(-1)
	check_eq([scene.sim.garden.id, scene.sim.twists[0].id], ["maze", &"lanterns"])
	scene.abandon()
	await frames(2)
	check(card.has_focus())


func test_those_mown_in_an_older_save_are_offered_but_not_its_unmet_finale() -> void:
	_store(SAVE, "res://tests/samples/companies/format-2.json")
	var screen := _free_mow()
	var offered := _showpieces(screen)
	check_eq([offered.size(), "The eighteenth fairway" in offered], [7, false])
	await frames(3)
	var cards := screen.get_node("%Gardens").get_children()
	check(cards.all(func(card: Button) -> bool: return card.size.x == cards[0].size.x))


func test_a_damaged_list_is_kept_and_told_of() -> void:
	FileAccess.open(MET, FileAccess.WRITE).store_string("{")
	check("showpieces.kept-1.json" in _free_mow().get_node("%ToMeet").text)


func _free_mow() -> Node:
	return add(load("res://godot_project/mower/free_mow.tscn").instantiate())


func _showpieces(screen: Node) -> Array:
	var cards := screen.get_node("%Gardens").get_children().slice(GARDENS)
	return cards.map(func(card: Button) -> String: return card.text)


func _store(path: String, sample: String) -> void:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_buffer(FileAccess.get_file_as_bytes(sample))
