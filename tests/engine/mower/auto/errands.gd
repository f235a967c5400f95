extends RefCounted
## Where the automated mower goes for what is not grass: leaves, lanterns and balls.

const RouteMap := preload("route_map.gd")

var _sim: MowSim
## How many more trips it has the patience for.
var _trips_left: int


func _init(sim: MowSim, trips: int) -> void:
	_sim = sim
	_trips_left = trips


## A way to the nearest leaf; empty once [param enough] of them are cleared.
func to_leaves(map: RouteMap, from: Vector2, enough: float) -> Array[Vector2]:
	var nearest := Vector2.INF
	for leaf in _sim.leaves.states.size():
		var spot := Vector2(_sim.leaves.spot(leaf))
		if _sim.leaves.states[leaf] == Leaves.State.LYING:
			nearest = spot if from.distance_to(spot) < from.distance_to(nearest) else nearest
	if _sim.leaves.cleared() >= enough or not nearest.is_finite() or not _has_patience():
		return []
	return map.route(from, map.open_near(nearest + from.direction_to(nearest) * 60.0))


## A way to the next lantern or through the next ball; empty when there is none.
func to_twists(map: RouteMap, from: Vector2) -> Array[Vector2]:
	for twist in _sim.twists:
		if twist.score() < 1.0 and twist.id in [&"lanterns", &"balls"] and _has_patience():
			if twist is Balls:
				return _through_ball(twist, map, from)
			return map.route(from, _sim.garden.marked(&"lantern")[twist.progress().x].centre)
	return []


func _through_ball(balls: Balls, map: RouteMap, from: Vector2) -> Array[Vector2]:
	var ball := Vector2.INF
	for index in balls.count():
		var spot := Vector2(balls.spot(index))
		if not balls.is_in(index) and from.distance_to(spot) < from.distance_to(ball):
			ball = spot
	var goal := Vector2(balls.goals[0].centre)
	if ball.distance_to(balls.goals[-1].centre) < ball.distance_to(goal):
		goal = balls.goals[-1].centre
	var aim := ball.direction_to(map.route(ball, goal)[0])
	var way: Array[Vector2] = []
	if (from - ball).dot(aim) > 0.0:
		way = map.route(from, map.open_near(ball + aim.orthogonal() * 90.0))
	way += map.route(way[-1] if way else from, map.open_near(ball - aim * 130.0))
	way.append(ball + aim * 10.0)
	return way


func _has_patience() -> bool:
	_trips_left -= 1
	return _trips_left >= 0
