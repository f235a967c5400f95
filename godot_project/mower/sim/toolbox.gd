class_name Toolbox
extends RefCounted
## The push mower and the company's tools. Each person has one in hand, and takes them in turn.

enum Tool { MOWER, RIDE_ON, STRIMMER, BLOWER, ROLLER }

## The job's name for each [enum Tool].
const IDS: Array[String] = ["mower", "ride_on", "strimmer", "blower", "roller"]

## Each is [working width in m, pace in m/s, radius that bumps in cm, fastest turn].
const _FIGURES := {
	Tool.RIDE_ON: [1.1, 2.8, 52, 360],
	Tool.STRIMMER: [0.52, 2.1, 10, MowerMotion.TOP_TURN],
	Tool.BLOWER: [0.4, 2.2, 14, MowerMotion.TOP_TURN],
	Tool.ROLLER: [1.0, 2.6, 34, MowerMotion.TOP_TURN],
}
const _POWER := 1.6
const _SWAP_TICKS := 18

## What has been brought, in the order it is taken.
var specs: Dictionary[Tool, MowerSpec] = {}


func _init(order: JobOrder) -> void:
	specs[Tool.MOWER] = MowerSpec.new(order.mower)
	for tool: Tool in _FIGURES:
		if IDS[tool] in order.tools:
			var machine := JobOrder.Machine.new()
			machine.deck_m = _FIGURES[tool][0]
			machine.pace_mps = _FIGURES[tool][1]
			machine.power = _POWER
			specs[tool] = MowerSpec.new(machine)
			specs[tool].body_cm = _FIGURES[tool][2]
			specs[tool].top_turn = _FIGURES[tool][3]


static func has_blade(tool: Tool) -> bool:
	return tool == Tool.MOWER or tool == Tool.RIDE_ON


func has(tool: int) -> bool:
	return tool in specs


## The tool that is taken after this one, where there is room.
func after(tool: Tool) -> Tool:
	var brought := specs.keys()
	return brought[(brought.find(tool) + 1) % brought.size()]


## Takes the next tool for which there is room nearby. Returns whether there was one.
func take_next(mower: MowerState, garden: Garden) -> bool:
	for ahead in range(1, Tool.size()):
		var tool := (mower.tool + ahead) % Tool.size()
		if not has(tool):
			continue
		var spot := garden.room_near(mower.spot(), specs[tool].body_cm)
		if spot != Garden.NOWHERE:
			mower.position += (spot - mower.spot()) * MowMath.FINE_PER_CM
			if mower.running and mower.tool == Tool.MOWER:
				mower.pulls_left = 1
			mower.tool = tool
			mower.running = false
			mower.revs = 0
			mower.strain = 0
			mower.cord_ticks = 0
			mower.busy_ticks = _SWAP_TICKS
			return true
	return false
