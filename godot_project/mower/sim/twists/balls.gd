class_name Balls
extends Twist
## Each `ball` is to be nudged into a `goal`. A ball goes the way that the mower faces.

## Each ball is this many integers: x and y in fine units, their speeds, and whether it is in.
const INTS := 5

const _KICK_PERCENT := 210
const _ROLL_PERMILLE := 978

var radius_cm: int
var goals: Array[GardenShape]


func step(mowers: Array[MowerState], _clock: int, events: Array[MowEvent]) -> void:
	for ball in count():
		if is_in(ball):
			continue
		var speed := Vector2i(state[ball * INTS + 2], state[ball * INTS + 3])
		for mower in mowers:
			var kick := _kick(mower, ball)
			if kick.length_squared() > speed.length_squared() * 2:
				speed = kick
				events.append(MowEvent.new(MowEvent.Kind.BALL_KICKED, mower.seat, spot(ball)))
		if speed != Vector2i.ZERO:
			_roll(ball, speed, events)


func progress() -> Vector2i:
	return Vector2i(range(count()).filter(is_in).size(), count())


func count() -> int:
	return state.size() / INTS


## Where a ball is, in centimetres.
func spot(ball: int) -> Vector2i:
	return Vector2i(state[ball * INTS], state[ball * INTS + 1]) / MowMath.FINE_PER_CM


func is_in(ball: int) -> bool:
	return state[ball * INTS + 4] != 0


func _begin() -> void:
	goals = _garden.marked(&"goal")
	for mark in _garden.marked(&"ball"):
		radius_cm = mark.radius
		var place := mark.centre * MowMath.FINE_PER_CM
		state.append_array([place.x, place.y, 0, 0, 0])


func _kick(mower: MowerState, ball: int) -> Vector2i:
	var reach := _toolbox.tools[mower.tool].deck_cm / 2 + radius_cm
	if mower.speed <= 0 or spot(ball).distance_squared_to(mower.spot()) > reach * reach:
		return Vector2i.ZERO
	return MowMath.along(mower.heading, mower.speed * _KICK_PERCENT / 100)


func _roll(ball: int, speed: Vector2i, events: Array[MowEvent]) -> void:
	var first := ball * INTS
	var free := Vector2i(state[first], state[first + 1]) + speed
	# It rebounds well short of any fence, so that a mower can always get behind it.
	var place := _garden.obstacles.push_out(free, 70)
	speed = (speed + (place - free) * 3 / 2) * _ROLL_PERMILLE / 1000
	for axis in 2:
		state[first + axis] = place[axis]
		state[first + 2 + axis] = speed[axis]
	for goal in goals:
		if goal.distance(spot(ball)) < 0:
			state[first + 4] = 1
			events.append(MowEvent.new(MowEvent.Kind.BALL_IN, -1, spot(ball)))
			return
