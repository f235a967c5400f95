class_name ClickerTest
extends InterfaceTest
## Plays the real clicker scene.

var clicker: Node
var field: ClickerField
var waves: ClickerWaves
var difficulty: FairwayDifficulty
## What encounter_ended has brought since the game was opened.
var results: Array[Dictionary] = []


func open_game(curve := "classic", policy := "band", minutes := 10) -> void:
	var records := ClickerRecords.new()
	records.curve = curve
	records.policy = policy
	records.minutes = minutes
	adopt(await go("clicker/clicker.tscn", {"records": records}))


func start_game(curve := "classic", policy := "band", minutes := 10) -> void:
	await open_game(curve, policy, minutes)
	await press(KEY_ENTER)


func adopt(scene: Node) -> void:
	clicker = scene
	field = clicker.get_node("%Field")
	field.random.seed = 7
	waves = clicker.get_node("Waves")
	difficulty = clicker.get_node("Difficulty")
	results.clear()
	difficulty.encounter_ended.connect(func(result: Dictionary) -> void: results.append(result))


func next_target() -> ClickerTarget:
	await until(func() -> bool: return not field.get_live_targets().is_empty())
	return field.get_live_targets()[0]


func hit(count: int) -> void:
	for index in count:
		click((await next_target()).global_position)


func miss(count: int) -> void:
	for index in count:
		await (await next_target()).resolved


## Feeds the director results outside the scene's waves.
func lose_encounters(count: int) -> void:
	for index in count:
		difficulty.begin_encounter()
		difficulty.end_encounter(false)


func score() -> int:
	return difficulty.get_stage().score


func verdict() -> StallViews.Verdict:
	return clicker.scorecard.judged_by(clicker.get_node("Stall"))
