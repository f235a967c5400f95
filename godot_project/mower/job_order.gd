class_name JobOrder
extends JobViews.Job
## A job as the company gives it, checked against the gardens, tools and things that there are.

const PATTERNS: Array[String] = ["diagonals", "checks", "rings"]
const TOOL_SCRIPTS := "res://godot_project/mower/sim/tools"

const _MOST_THINGS := 16


## An ordinary summer lawn, on which nobody is judging.
func _init() -> void:
	garden = "grandma"
	area_m2 = 50
	grass = 0.5
	finish_from = 0.95
	season = "summer"
	hat = "straw"
	mower.deck_m = 0.46
	mower.pace_mps = 1.9
	mower.power = 1.0
	mower.bag_l = 50.0
	standards.tufts = 1.0


## A whole job on an ordinary summer lawn, with [param changes] laid over it, nested ones too.
static func plain(changes: Dictionary = {}) -> Dictionary:
	var job: Dictionary = new().to_dictionary()
	for key: String in changes:
		var nested := job.get(key) is Dictionary and changes[key] is Dictionary
		job[key] = job[key].merged(changes[key], true) if nested else changes[key]
	return job


## The tools that a job may bring: one for each script.
static func tool_ids() -> PackedStringArray:
	var ids := PackedStringArray()
	for file in ResourceLoader.list_directory(TOOL_SCRIPTS):
		ids.append(file.get_basename())
	return ids


## Why [param job] cannot be mown, or "".
static func problem_with(job: Dictionary) -> String:
	return new().fill(job)


func fill(source: Dictionary, path := "") -> String:
	var problem := super(source, path)
	if problem:
		return problem
	if not GardenPlans.has(garden):
		return "Unknown garden '%s'. Use one of %s" % [garden, GardenPlans.all()]
	if pattern and pattern not in PATTERNS:
		return "Unknown pattern '%s'. Use one of %s" % [pattern, PATTERNS]
	for id in tools:
		if id not in tool_ids():
			return "Unknown tool '%s'. Use one of %s" % [id, tool_ids()]
	if paint and not paint.is_valid_html_color():
		return "'paint' must be a colour such as 3d8fe0, not '%s'" % paint
	return _problem_with_the_past()


func _problem_with_the_past() -> String:
	if not LawnMarks.are_valid(memory.marks):
		return "'memory.marks' must be empty, or the 'marks' of a job's result"
	if things.size() > _MOST_THINGS:
		return "A job may bring at most %d things, not %d" % [_MOST_THINGS, things.size()]
	for thing in things:
		if thing.kind != "rank" and not ResourceLoader.exists(StoryThings.ART % thing.id):
			return "Unknown thing '%s'. It needs %s" % [thing.id, StoryThings.ART % thing.id]
	return ""
