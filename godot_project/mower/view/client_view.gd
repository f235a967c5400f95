class_name ClientView
extends Node2D
## The client, by their door. They wave, cheer and wince.

const BESIDE_DOOR := Vector2(-92, 16)
## How far each arm is raised, in radians, and for how many seconds.
const _CHEER := Vector3(2.6, 2.6, 1.6)
const _WINCE := Vector3(3.3, 3.3, 2.0)
const _WAVE := Vector3(2.5, 0.15, 3.0)
const _AT_REST := 0.15
const _GESTURES := {
	MowEvent.Kind.ZONE_DONE: _CHEER,
	MowEvent.Kind.FOUND: _CHEER,
	MowEvent.Kind.STARTLED: _CHEER,
	MowEvent.Kind.BALL_IN: _CHEER,
	MowEvent.Kind.FINISHED: Vector3(2.6, 2.6, INF),
	MowEvent.Kind.WINDOW_BROKEN: _WINCE,
	MowEvent.Kind.CAR_DENTED: _WINCE,
	MowEvent.Kind.HOSE_CUT: _WINCE,
	MowEvent.Kind.SPRINKLER_CUT: _WINCE,
	MowEvent.Kind.FLOWERS_CUT: _WINCE,
	MowEvent.Kind.SCUFFED: _WINCE,
	MowEvent.Kind.CUE_MISSED: _WINCE,
}

var calm := false

var _arms: Array[Sprite2D] = []
var _gesture := _WAVE
var _time := 0.0


func stand(household: String, grounds: Grounds) -> void:
	position = BESIDE_DOOR + Vector2(grounds.garden.door_x, grounds.garden.wall_y)
	if grounds.climate.weather == "rain":
		add_child(PersonArt.umbrella(grounds.looks.accent))
	add_child(PersonArt.figure(household, grounds.climate.season == "winter"))
	for side: float in [-1.0, 1.0]:
		_arms.append(PersonArt.arm(household))
		_arms[-1].position = PersonArt.SHOULDER * Vector2(side, 1)
		add_child(_arms[-1])


func show_event(event: MowEvent) -> void:
	_gesture = _GESTURES.get(event.kind, _gesture)


func _process(delta: float) -> void:
	_time += delta
	_gesture.z -= delta
	for index in _arms.size():
		var raised := _gesture[index] if _gesture.z > 0.0 else _AT_REST
		if raised > _AT_REST and raised < _WINCE.x and not calm:
			raised += sin(_time * 9.0) * 0.3
		var wanted := raised * (1.0 - index * 2.0)
		_arms[index].rotation = lerpf(_arms[index].rotation, wanted, minf(delta * 12.0, 1.0))
