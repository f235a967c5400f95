extends RefCounted
## Permits something so many times a second, saving up unused turns to a limit.

const Protocol := preload("protocol.gd")

var _rate: float
var _most: float
var _left: float
var _counted_at := Protocol.now()


func _init(rate: float, most: float) -> void:
	_rate = rate
	_most = most
	_left = most


func is_spent() -> bool:
	var now := Protocol.now()
	_left = minf(_left + (now - _counted_at) * _rate, _most)
	_counted_at = now
	return _left < 1.0


## Takes a turn, if there is one.
func take() -> bool:
	if is_spent():
		return false
	_left -= 1.0
	return true
