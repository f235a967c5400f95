class_name Toolbox
extends RefCounted
## The tools brought to a job. Each person has one in hand, and takes them in turn.

const _SWAP_TICKS := 18

var push_mower := PushMower.new()
## In the order that they are taken, from the push mower. [member MowerState.tool] is an index.
var tools: Array[LawnTool] = []


func _init(order: JobOrder, grass: GrassGrid, leaves: Leaves, hazards: Hazards) -> void:
	for id in JobOrder.tool_ids():
		if id in order.tools:
			tools.append(load(JobOrder.TOOL_SCRIPTS.path_join(id + ".gd")).new())
			tools[-1].id = id
			tools[-1].set_up(order, grass, leaves, hazards)
	tools.sort_custom(func(one: LawnTool, other: LawnTool) -> bool: return one.rank < other.rank)
	push_mower.set_up(order, grass, leaves, hazards)
	tools.push_front(push_mower)


## Null if it was not brought.
func find(id: String) -> LawnTool:
	var index := tools.find_custom(func(tool: LawnTool) -> bool: return tool.id == id)
	return tools[index] if index >= 0 else null


## The tool that is taken after the one in hand, where there is room.
func next_for(mower: MowerState) -> LawnTool:
	return tools[(mower.tool + 1) % tools.size()]


## Takes the next tool for which there is room nearby. Returns whether there was one.
func take_next(mower: MowerState, garden: Garden) -> bool:
	for ahead in range(1, tools.size()):
		var index := (mower.tool + ahead) % tools.size()
		var spot := garden.room_near(mower.spot(), tools[index].body_cm)
		if spot != Garden.NOWHERE:
			mower.position += (spot - mower.spot()) * MowMath.FINE_PER_CM
			tools[mower.tool].stop_engine(mower)
			mower.tool = index
			mower.revs = 0
			mower.strain = 0
			mower.cord_ticks = 0
			mower.busy_ticks = _SWAP_TICKS
			return true
	return false
