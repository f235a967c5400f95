extends Twist
## A hard turn on the `green` scuffs it, until it is rolled.

## In thousandths of the tool's fastest turn. Line assist stays under it.
const _HARD_TURN := 560
const _SCUFF_CM := 15
## The score is gone once this many cells are scuffed, and one more in so many of the green's.
const _RUINED_CELLS := 500
const _RUINED_ONE_IN := 50

var _green: GardenShape
var _ruined: int


func step(mowers: Array[MowerState], _clock: int, events: Array[MowEvent]) -> void:
	for mower in mowers:
		var tool := _toolbox.tools[mower.tool]
		var hard := absi(mower.turn) * 1000 > tool.top_turn * _HARD_TURN
		if hard and tool is BladedTool and _green.distance(mower.spot()) < -_SCUFF_CM:
			if _grass.scuff(mower.position, _SCUFF_CM * MowMath.FINE_PER_CM):
				events.append(MowEvent.new(MowEvent.Kind.SCUFFED, mower.seat, mower.spot()))


func progress() -> Vector2i:
	return Vector2i(_ruined - _grass.counts[GrassGrid.Count.SCUFFED], _ruined)


func _begin() -> void:
	_green = _garden.marked(&"green")[0]
	var cells := _green.rect().get_area() / (Garden.CELL_CM * Garden.CELL_CM)
	_ruined = _RUINED_CELLS + cells / _RUINED_ONE_IN
