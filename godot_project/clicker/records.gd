class_name ClickerRecords
extends RefCounted
## What the clicker keeps between launches: the last choice of game, best scores, and a director
## for each curve and policy.

const PATH := "user://clicker.json"
const VERSION := 1
const POLICIES: Array[String] = ["band", "steady", "off"]
## Run lengths in minutes. 0 is practice, which has no clock and stores no results.
const LENGTHS: Array[int] = [1, 3, 10, 0]

var curve := "earned"
var policy := "band"
var minutes := 3

var _file := StoredFile.new(PATH, VERSION)
var _best := {}
var _states := {}


func _init() -> void:
	var stored := _file.read(_is_valid)
	if stored:
		curve = stored.curve
		policy = stored.policy
		minutes = int(stored.minutes)
		_best = stored.best
		_states = stored.states


## What last went wrong with the file, as a sentence for the player; it is handed over once.
func take_problem() -> String:
	var problem := _file.problem
	_file.problem = ""
	return problem


func is_practice() -> bool:
	return minutes == 0


## Starts the chosen game on `difficulty`, with the director where it was left.
func prepare(difficulty: FairwayDifficulty) -> void:
	var names := difficulty.get_curves().map(func(entry: Dictionary) -> String: return entry.name)
	if curve not in names:
		curve = names[0]
	if _states.has(_game_key()):
		if difficulty.load_state(_states[_game_key()]):
			difficulty.restart()
			return
		_file.set_aside(tr("{file} holds a value that the game cannot use."))
		var problem := _file.problem
		_states.erase(_game_key())
		save()
		_file.problem = problem
	difficulty.curve = curve
	difficulty.adaptive = policy != "off"
	difficulty.policy = POLICIES[0] if policy == "off" else policy
	difficulty.new_game({})


## Arrows are a different test from aiming, so their scores are kept apart.
func get_best(with_arrows: bool) -> int:
	return int(_best.get(_score_key(with_arrows), 0))


## Stores the director and, if it is a best, the score.
func keep(difficulty: FairwayDifficulty, tally: ClickerTally) -> void:
	if is_practice():
		return
	if policy != "off":
		_states[_game_key()] = difficulty.save_state()
	if tally.score > get_best(tally.used_arrows):
		_best[_score_key(tally.used_arrows)] = tally.score
	save()


func forget_director() -> void:
	_states.erase(_game_key())
	save()


func save() -> void:
	_file.write(
		{"curve": curve, "policy": policy, "minutes": minutes, "best": _best, "states": _states}
	)


func _game_key() -> String:
	return "%s/%s" % [curve, policy]


func _score_key(with_arrows: bool) -> String:
	return "%s/%d/%s" % [_game_key(), minutes, "arrows" if with_arrows else "pointer"]


static func _is_valid(stored: Dictionary) -> bool:
	var shape := {"curve": "", "policy": "", "minutes": 0.0, "best": {}, "states": {}}
	for key: String in shape:
		if typeof(stored.get(key)) != typeof(shape[key]):
			return false
	var is_score := func(score: Variant) -> bool:
		return score is float and score >= 0 and score < 1e9
	return (
		stored.policy in POLICIES
		and int(stored.minutes) in LENGTHS
		and stored.best.values().all(is_score)
		and stored.states.values().all(func(state: Variant) -> bool: return state is String)
	)
