extends PlayerControls
## The automated mower's hands on this player's controls. It steers by the mower on screen, which
## on a guest is the predicted one.


class Hands:
	extends AutoMower

	func input_from(sim: MowSim, mower: MowerState) -> int:
		if not _plan:
			_survey(sim)
		return _decide(sim, mower)


## Once this share of the lawn is cut, it stands still with the bar held.
var rests_from := INF

var _hands: Hands


func read(sim: MowSim, mower: MowerState) -> int:
	if not _hands:
		_hands = Hands.new("careless", mower.seat)
	return _hands.input_from(sim, mower) if sim.coverage() < rests_from else MowInput.BAR
