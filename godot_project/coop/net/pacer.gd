extends RefCounted
## Says when to send the stream of input or ticks again, which bounds the traffic.

const Allowance := preload("allowance.gd")
const Protocol := preload("protocol.gd")

## Physics frames between messages.
const _GAP := 2

var _frames := 0
## After a stall, many physics frames run at once.
var _allowance := Allowance.new(1.1 * MowMath.TICKS_PER_SECOND / _GAP, 3.0)


## Call once a physics frame. A long [param backlog] makes long messages, so they go half as often.
func is_due(backlog: int) -> bool:
	_frames += 1
	if _frames < (_GAP * 2 if backlog > Protocol.WINDOW / 2 else _GAP) or not _allowance.take():
		return false
	_frames = 0
	return true
