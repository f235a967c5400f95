class_name ClickerRecords
extends RefCounted
## What the clicker keeps between launches: the last choice of game, best scores, prizes, and a
## director for each curve and policy.

const PATH := "user://clicker.json"
const VERSION := 2
const POLICIES: Array[String] = ["learning", "band", "steady", "off"]
## Run lengths in minutes. 0 is practice, which has no clock and stores no results.
const LENGTHS: Array[int] = [1, 3, 10, 0]

var curve := "earned"
var policy := "learning"
var minutes := 3

var _file := StoredFile.new(PATH, VERSION, _accepts)
var _best := {}
var _states := {}
var _prizes := {}


func _init() -> void:
	var stored := _file.read()
	curve = stored.get("curve", curve)
	policy = StoredFile.keyword(stored.get("policy", policy))
	minutes = int(stored.get("minutes", minutes))
	_adopt(stored)


## What last went wrong with the file, as a sentence for the player; it is handed over once.
func take_problem() -> String:
	return _file.take_problem()


func is_practice() -> bool:
	return minutes == 0


## Starts the chosen game on `difficulty`, with the director where it was left.
func prepare(difficulty: FairwayDifficulty) -> void:
	var names := difficulty.get_curves().map(func(entry: Dictionary) -> String: return entry.name)
	if curve not in names:
		curve = StoredFile.keyword(curve) if StoredFile.keyword(curve) in names else names[0]
	if _states.has(_game_key()):
		if difficulty.load_state(_states[_game_key()]):
			difficulty.restart()
			return
		_file.reject(["states", _game_key()])
		_states.erase(_game_key())
	difficulty.curve = curve
	difficulty.adaptive = policy != "off"
	difficulty.policy = POLICIES[0] if policy == "off" else policy
	difficulty.new_game({})


## Arrows are a different test from aiming, so their scores are kept apart.
func get_best(with_arrows: bool) -> int:
	return int(_best.get(_score_key(with_arrows), 0))


## Stores the director and, if it is a best, the score.
func keep(difficulty: FairwayDifficulty, scorecard: ClickerScorecard) -> void:
	if is_practice():
		return
	_update(
		func() -> void:
			if policy != "off":
				_states[_game_key()] = difficulty.save_state()
			if scorecard.score > get_best(scorecard.used_arrows):
				_best[_score_key(scorecard.used_arrows)] = scorecard.score
	)


## The ids of the prizes won so far.
func get_prizes() -> Array[String]:
	var ids: Array[String] = []
	ids.assign(_prizes.keys())
	return ids


func keep_prizes(ids: Array[String]) -> void:
	for id in ids:
		_prizes[id] = true
	keep_choices()


func has_director() -> bool:
	return _game_key() in _states


func forget_director() -> void:
	_update(func() -> void: _states.erase(_game_key()))


func keep_choices() -> void:
	_update(func() -> void: pass)


## `change` is made to the records as they now stand in the file, where another window may have
## set a best of its own.
func _update(change: Callable) -> void:
	_file.update(
		func(stored: Dictionary) -> void:
			_adopt(stored)
			change.call()
			_write_choices(stored)
			stored.merge({"best": _best, "states": _states, "prizes": _prizes}, true)
	)


func _write_choices(stored: Dictionary) -> void:
	stored.merge({"curve": curve, "policy": policy, "minutes": minutes}, true)


## What this window knows is kept too, in case the file has gone or could not be written.
func _adopt(stored: Dictionary) -> void:
	_states = stored.get("states", _states)
	_prizes.merge(stored.get("prizes", {}))
	for key: String in stored.get("best", {}):
		_best[key] = maxi(int(stored.best[key]), _best.get(key, 0))


func _game_key() -> String:
	return "%s/%s" % [curve, policy]


func _score_key(with_arrows: bool) -> String:
	return "%s/%d/%s" % [_game_key(), minutes, "arrows" if with_arrows else "pointer"]


static func _accepts(keys: Array, value: Variant) -> bool:
	match keys:
		["curve"], ["states", _]:
			return value is String
		["prizes", _]:
			return value is bool and value
		["policy"]:
			return value is String and StoredFile.keyword(value) in POLICIES
		["minutes"]:
			return value is float and int(value) in LENGTHS
		["best", _]:
			return value is float and value >= 0 and value < 1e9
	return keys in [["best"], ["states"], ["prizes"]] and value is Dictionary
