extends Cue
## Everyone must be off the `runway` while the plane touches down.

var _runway: GardenShape


func is_in_the_way(mower: MowerState) -> bool:
	return _runway.distance(mower.spot()) < 0


func _begin() -> void:
	_runway = _garden.marked(&"runway")[0]
	_every(44, 5, 3)
