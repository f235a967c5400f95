extends EngineTest
## Each example, played as its scene stands.

const FOLDER := "res://addons/fairway/examples/"


func open(example: String) -> Control:
	return add(load("%s%s/%s.tscn" % [FOLDER, example, example]).instantiate())


## Wins or loses a fight for each W or L, and goes on to the next.
func play(duel: Control, results: String) -> void:
	for result in results:
		duel.enemy_damage = 0.0 if result == "W" else 100.0
		while duel.hero_health.value > 0 and duel.enemy_health.value > 0:
			duel.strike(0.0)
		duel.next_fight_wanted.emit()


func note(duel: Control) -> String:
	return duel.get_node("Note").text


func test_levels() -> void:
	var duel := open("levels")
	check_eq(duel.enemy_health.max_value, 100)
	var key := InputEventKey.new()
	key.keycode = KEY_1
	key.pressed = true
	get_viewport().push_input(key)
	play(duel, "LLLLLL")
	check(note(duel).begins_with("A page's practice."), note(duel))
	check_eq([duel.enemy_health.max_value, duel.enemy_damage], [50.0, 5.0])


func test_picker() -> void:
	var duel := open("picker")
	duel.picker.set_dial("armour", "veteran")
	duel.picker.confirm()
	check_eq(note(duel), "Custom: Armour Veteran · Blades Normal")
	check_eq([duel.enemy_health.max_value, duel.enemy_damage], [125.0, 14.0])
	check(not duel.picker.visible and duel.is_processing_input())


func test_encounters() -> void:
	var duel := open("encounters")
	check(note(duel).begins_with("Guard:"), note(duel))
	play(duel, "LLLL")
	check(note(duel).begins_with("Champion:") and note(duel).ends_with("aim is 30%."), note(duel))
	play(duel, "L")
	check(note(duel).get_slice(":", 0) in ["Farmhand", "Bandit"], note(duel))


func test_skills() -> void:
	var duel := open("skills")
	play(duel, "WL".repeat(6))
	check_eq(note(duel), "Brute. Stamina step 1, precision step -1.")


func test_held_step() -> void:
	var duel := open("held_step")
	play(duel, "LL")
	check(note(duel).begins_with("Practice 3 of 3"), note(duel))
	play(duel, "LLLLLL")
	check_eq(note(duel), "Now results count. Step 0.")
	play(duel, "L")
	check_eq(note(duel), "Now results count. Step -1.")


func test_curve() -> void:
	var duel := open("curve")
	play(duel, "WLW")
	check_eq(note(duel), "Level 2: the forest. Wins so far: 2.")
	check_eq(duel.enemy_health.max_value, 80)


func test_scores() -> void:
	var duel := open("scores")
	play(duel, "LLLLLL")
	check(note(duel).ends_with("Deal 100 damage before you fall. Step -12."), note(duel))


func test_runs() -> void:
	var duel := open("runs")
	play(duel, "W")
	check_eq(note(duel), "Wave 2 of this run. Step 0.")
	play(duel, "L".repeat(8))
	check_eq(note(open("runs")), "Wave 1 of this run. Step -1.")


func test_luck() -> void:
	var duel := open("luck")
	duel.luck.set_seed(3)
	for round_of_four in 5:
		var before: int = duel.gems
		play(duel, "WWWW")
		check(duel.gems > before)


func test_checkpoints() -> void:
	var runner := get_tree().current_scene
	var first: Node = load(FOLDER + "checkpoints/checkpoints.tscn").instantiate()
	get_tree().root.add_child(first)
	get_tree().current_scene = first
	for death in 6:
		play(get_tree().current_scene, "L")
		await get_tree().scene_changed
	check(not is_instance_valid(first))
	check(note(get_tree().current_scene).ends_with("fight 7. Step -1."))
	get_tree().current_scene.queue_free()
	get_tree().current_scene = runner


func test_the_balloon_falls_unless_a_person_holds_the_key_and_moves_on_after_a_win() -> void:
	var game := open("balloon")
	var press := InputEventAction.new()
	press.action = &"ui_accept"
	press.pressed = true
	for is_flown: bool in [false, true]:
		var flight: RefCounted = game.flight
		get_viewport().push_input(press)
		while not flight.is_over:
			if is_flown and flight.place.y + flight.sinking * 0.22 > flight.gaps[flight.passed]:
				Input.action_press(&"ui_accept")
			await get_tree().physics_frame
			await get_tree().process_frame
			Input.action_release(&"ui_accept")
		check_eq(game.get_node("Prompt").text, "Through!" if is_flown else "Bump!")
		await frames(70)
		check_eq(game.get_node("Level").text, "2. Orchard" if is_flown else "1. Meadow")


func test_the_duel() -> void:
	var duel: Control = add(load("res://addons/fairway/examples/duel/duel.tscn").instantiate())
	play(duel, "LLLLLL")
	check_near(duel.enemy_damage, 14.0 / 1.1)
