class_name MowerEngine
extends RefCounted
## Starting and stopping. The push mower has a cord; the other tools run while the bar is held.

const CORD_TICKS := 32
## An engine survives the bar being let go for this long.
const BAR_GRACE_TICKS := 45


## Returns what the engine did.
static func step(mower: MowerState, input: int) -> Array[MowEvent.Kind]:
	var news: Array[MowEvent.Kind] = []
	var holding := input & MowInput.BAR != 0
	mower.slack_ticks = 0 if holding else mini(mower.slack_ticks + 1, BAR_GRACE_TICKS)
	if mower.running and mower.slack_ticks >= BAR_GRACE_TICKS:
		mower.running = false
		if mower.tool == Toolbox.Tool.MOWER:
			mower.pulls_left = 1  # A warm engine starts at once.
		news.append(MowEvent.Kind.STOPPED)
	if mower.tool == Toolbox.Tool.MOWER:
		_work_cord(mower, input, news)
	elif holding and not mower.running and mower.busy_ticks == 0:
		mower.running = mower.tool != Toolbox.Tool.ROLLER
	mower.revs = MowMath.approach(mower.revs, 1000 - mower.sag() if mower.running else 0, 35)
	return news


static func _work_cord(mower: MowerState, input: int, news: Array[MowEvent.Kind]) -> void:
	if mower.cord_ticks > 0:
		mower.cord_ticks -= 1
		if mower.cord_ticks == CORD_TICKS / 2 and input & MowInput.BAR:
			mower.pulls_left -= 1
			if mower.pulls_left <= 0:
				mower.running = true
				news.append(MowEvent.Kind.STARTED)
	elif input & MowInput.CORD and not mower.running:
		mower.cord_ticks = CORD_TICKS
		news.append(MowEvent.Kind.PULL)
