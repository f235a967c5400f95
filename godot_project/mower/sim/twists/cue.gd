class_name Cue
extends Twist
## Something that comes round again and again, with a warning, and that the crew must make way for.

enum Phase { WAITING, WARNING, PASSING }
enum Slot { CLOCK, SPOILT_AT, KEPT, HELD }

var period_ticks: int
var warning_ticks: int
var passing_ticks: int


func step(mowers: Array[MowerState], clock: int, events: Array[MowEvent]) -> void:
	state[Slot.CLOCK] = clock
	if ticks_in() == -warning_ticks:
		state[Slot.SPOILT_AT] = 0
		events.append(MowEvent.new(MowEvent.Kind.CUE_COMING))
	if phase() != Phase.PASSING or is_spoilt():
		return
	if mowers.any(is_in_the_way):
		state[Slot.SPOILT_AT] = ticks_in() + 1
		state[Slot.HELD] += 1
		events.append(MowEvent.new(MowEvent.Kind.CUE_MISSED))
	elif ticks_in() == passing_ticks - 1:
		state[Slot.KEPT] += 1
		state[Slot.HELD] += 1
		events.append(MowEvent.new(MowEvent.Kind.CUE_KEPT))


func progress() -> Vector2i:
	return Vector2i(state[Slot.KEPT], state[Slot.HELD])


## Ticks since it began to pass; negative while it is still to come.
func ticks_in() -> int:
	return posmod(state[Slot.CLOCK], period_ticks) - period_ticks / 2


func phase() -> Phase:
	if ticks_in() < -warning_ticks or ticks_in() >= passing_ticks:
		return Phase.WAITING
	return Phase.WARNING if ticks_in() < 0 else Phase.PASSING


func is_spoilt() -> bool:
	return state[Slot.SPOILT_AT] != 0


func is_in_the_way(_mower: MowerState) -> bool:
	return false


func _every(period_s: int, warning_s: int, passing_s: int) -> void:
	state.resize(Slot.size())
	period_ticks = period_s * MowMath.TICKS_PER_SECOND
	warning_ticks = warning_s * MowMath.TICKS_PER_SECOND
	passing_ticks = passing_s * MowMath.TICKS_PER_SECOND
