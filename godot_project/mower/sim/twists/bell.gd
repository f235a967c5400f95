extends Cue
## Every engine must be still while the bell tolls.


func is_in_the_way(mower: MowerState) -> bool:
	return mower.running


func _begin() -> void:
	_every(50, 4, 4)
