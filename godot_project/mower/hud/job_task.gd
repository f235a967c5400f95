class_name JobTask
extends RefCounted
## Something that a job asks for besides cut grass: its name, how to do it, and how it goes.

## A share from here up is shown as done.
const _WELL_DONE := 0.9
const _PATTERNS := {  # translate
	"diagonals": ["Diagonals", "Mow along the chalk lines, corner to corner."],
	"checks": ["Checks", "Mow along the chalk lines one way, then again across them."],
	"rings": ["Rings", "Follow the chalk rings round, from the middle outwards."],
}
## Each is [name, how, whether it is counted one by one, whether it can be made good at the end].
const _TWISTS := {  # translate
	&"balls": ["Balls in the net", "Push the mower into a ball to send it at a goal.", true, true],
	&"putt": ["Ball holed", "Nudge the golf ball from the tee into the hole.", true, true],
	&"lanterns": ["Lanterns lit", "Light the lanterns in turn: follow the arrow.", true, true],
	&"bell": ["Silences kept", "Stop your engine whenever the bell tolls.", true, false],
	&"plane": ["Landings left clear", "Be off the runway whenever the plane lands.", true, false],
	&"mosaic": ["Mosaic uncovered", "Mow the matted grass twice, from two sides.", false, true],
	&"green":
	["Green unscuffed", "Sharp turns scuff the green. Make your turns outside it.", false, false],
	&"flowers": ["Flowers spared", "Leave the drifts of flowers standing.", false, false],
}

## These two are English.
var label: String
var how: String
## Whether the player must know of it before mowing.
var comes_first := true

var _share: Callable
var _counted: Twist
var _can_be_made_good := true


static func all_of(sim: MowSim) -> Array[JobTask]:
	var tasks: Array[JobTask] = []
	for twist in sim.twists:
		var row: Array = _TWISTS[&"putt" if twist is Balls and twist.count() == 1 else twist.id]
		tasks.append(new(row[0], row[1], twist.score))
		tasks[-1]._counted = twist if row[2] else null
		tasks[-1]._can_be_made_good = row[3]
	if sim.order.pattern:
		var words: Array = _PATTERNS[sim.order.pattern]
		tasks.append(new(words[0], words[1], sim.grass.share.bind(GrassGrid.Count.MATCHED)))
	var later: Array[JobTask] = []
	for tool in sim.toolbox.tools:
		if tool.extra in sim.order.extras:
			var task: JobTask = new(tool.task_label, tool.task_hint, tool.score)
			task.comes_first = tool.task_comes_first
			task._can_be_made_good = not tool.task_comes_first
			(tasks if task.comes_first else later).append(task)
	return tasks + later


## Whether more work on [param task] would still be worth something.
static func is_open(task: JobTask) -> bool:
	return task._can_be_made_good and not task.is_done()


func _init(called: String, done_by: String, share: Callable) -> void:
	label = called
	how = done_by
	_share = share


func is_done() -> bool:
	return _share.call() >= (1.0 if _counted else _WELL_DONE)


## How it stands, in the player's language.
func figure() -> String:
	if _counted and _counted.progress().y == 0:
		return "–"
	if _counted:
		return CompanyWords.out_of(_counted.progress().x, _counted.progress().y)
	return JobHud.percent(_share.call())
