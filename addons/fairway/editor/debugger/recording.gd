@tool
extends RefCounted
## What one game's director has done in this run, through every load of that game.

const FairwayRecords := preload("../records.gd")
## As many as `fairway simulate director` replays. Older ones are dropped.
const MOST_ENTRIES: int = 100_000

var game: FairwayRecords.FairwayGameRecord
var skills: Dictionary[String, FairwayRecords.FairwaySkillRecord] = {}
## By skill, so that each stands once however often the game repeats it.
var warnings: Dictionary[String, String] = {}
var entries: Array[FairwayEntry] = []
## Those that moved a step.
var steps: Array[FairwayEntry] = []

var _by_skill: Dictionary[String, Array] = {}
## How the player came back, for each skill that has had no result since.
var _arrivals: Dictionary[String, String] = {}


class FairwayEntry:
	## Counts on where a checkpoint puts the game's own count back.
	var number: int
	var result: FairwayRecords.FairwayResultRecord
	## As the result left it.
	var skill: FairwayRecords.FairwaySkillRecord
	var arrival: String

	func explain() -> String:
		var why := result.why
		if not is_nan(result.score):
			why = (
				"Scored %s against a par of %s. %s"
				% [_plain(result.score), _plain(result.par), why]
			)
		if not arrival:
			return why
		return ("Checkpoint. " if arrival == "checkpoint" else "Player returned. ") + why

	func _plain(number_shown: float) -> String:
		return String.num(number_shown, 2).trim_suffix(".0")

	## `Played` in fairway/simulation/replay.py.
	func as_replayed() -> Array:
		var has_returned := arrival in ["started", "returned"]
		var played := [result.won, result.counted, has_returned, skill.step - result.change]
		return played + [result.name, result.aim, result.margin, result.score, result.par]


func arrive(arrived: FairwayRecords.FairwayGameRecord, its_skills: Array) -> void:
	game = arrived
	for skill: FairwayRecords.FairwaySkillRecord in its_skills:
		skills[skill.name] = skill
		if _by_skill.has(skill.name):
			_arrivals[skill.name] = game.arrival


func add(
	result: FairwayRecords.FairwayResultRecord, skill: FairwayRecords.FairwaySkillRecord
) -> void:
	var entry := FairwayEntry.new()
	entry.number = entries[-1].number + 1 if entries else result.id
	entry.result = result
	entry.skill = skill
	entry.arrival = _arrivals.get(skill.name, "")
	_arrivals.erase(skill.name)
	skills[skill.name] = skill
	if result.warning:
		warnings[skill.name] = result.warning
	elif result.change:
		warnings.erase(skill.name)  # it has left that bound
	entries.append(entry)
	if result.change:
		steps.append(entry)
	_by_skill.get_or_add(skill.name, []).append(entry)
	if entries.size() > MOST_ENTRIES:
		if entries[0].result.change:
			steps.pop_front()
		_by_skill[entries.pop_front().skill.name].pop_front()


func entries_of(skill: String) -> Array:
	return _by_skill.get(skill, [])


## A game whose encounters all name a skill has no use for the general one.
func skills_in_use() -> Array[String]:
	var names: Array[String] = skills.keys()
	if names.size() > 1 and not _by_skill.has(""):
		names.erase("")
	return names
