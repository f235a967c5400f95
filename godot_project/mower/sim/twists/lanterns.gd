extends Twist
## Each `lantern` is lit by reaching it, but only in its turn.

var _lanterns: Array[GardenShape]


func step(mowers: Array[MowerState], _clock: int, events: Array[MowEvent]) -> void:
	for mower in mowers:
		var lit := progress().x
		if lit < _lanterns.size() and _lanterns[lit].distance(mower.spot()) < 0:
			state[0] = lit + 1
			events.append(
				MowEvent.new(MowEvent.Kind.LANTERN_LIT, mower.seat, _lanterns[lit].centre)
			)


func progress() -> Vector2i:
	return Vector2i(clampi(state[0], 0, _lanterns.size()), _lanterns.size())


func _begin() -> void:
	_lanterns = _garden.marked(&"lantern")
	state = [0]
