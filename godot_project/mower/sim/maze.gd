class_name Maze
extends RefCounted
## Grows a hedge maze in a box, from a seed. It has two ways in along the top, and a few loops.

const _PITCH_CM := 140
const _HALF_HEDGE_CM := 17
const _STEPS: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT, Vector2i.UP]
## The share of inner hedges, in thousandths, taken out afterwards.
const _LOOPS := 130
const _LANTERNS := 5

var hedges: Array[GardenShape] = []
## In the order they are to be lit.
var lanterns: Array[GardenShape] = []

var _box: Rect2i
var _cells: Vector2i
var _salt: int
## The gaps in the hedges, each as the sum of the two cells that it joins.
var _gaps: Dictionary[Vector2i, bool] = {}


func _init(box: Rect2i, salt: int) -> void:
	_box = box
	_salt = salt
	_cells = (box.size / _PITCH_CM).max(Vector2i(3, 2))
	_carve()
	for column: int in [_cells.x / 4, _cells.x * 3 / 4]:
		_gaps[Vector2i(column * 2, -1)] = true
	for row in _cells.y:
		_plant(Vector2i(0, row), Vector2i.RIGHT, _cells.x)
	for column in range(1, _cells.x):
		_plant(Vector2i(column, 0), Vector2i.DOWN, _cells.y)
	for lantern in _LANTERNS:
		_hang(lantern)


func _carve() -> void:
	var trail: Array[Vector2i] = [Vector2i.ZERO]
	var seen := {Vector2i.ZERO: true}
	while trail:
		var here := trail[-1]
		var choices: Array[Vector2i] = []
		for step in _STEPS:
			if Rect2i(Vector2i.ZERO, _cells).has_point(here + step):
				var gap := here * 2 + step
				if MowMath.roll(_salt + 31, gap.x, gap.y) < _LOOPS:
					_gaps[gap] = true
				if here + step not in seen:
					choices.append(step)
					# Straight runs are a pleasure to mow, so they are favoured.
					if trail.size() > 1 and step == here - trail[-2]:
						choices.append_array([step, step])
		if choices.is_empty():
			trail.pop_back()
			continue
		var next := here + choices[MowMath.roll(_salt, seen.size(), 37) % choices.size()]
		_gaps[here + next] = true
		seen[next] = true
		trail.append(next)


## One line of the grid, as the fewest straight hedges.
func _plant(first: Vector2i, step: Vector2i, count: int) -> void:
	var start := 0
	for index in count + 1:
		if index == count or (first + step * index) * 2 - Vector2i(step.y, step.x) in _gaps:
			if index > start:
				var from := _corner(first + step * start)
				var to := _corner(first + step * index)
				var half := (to - from) / 2 + Vector2i.ONE * _HALF_HEDGE_CM
				hedges.append(GardenShape.new(&"hedge", (from + to) / 2, half, 14))
			start = index + 1


## Each lantern has its own fifth of the maze, and hangs in its most enclosed cell.
func _hang(lantern: int) -> void:
	var best := Vector2i.ZERO
	var fewest := 9000
	var left := lantern * _cells.x / _LANTERNS
	for x in range(left, maxi((lantern + 1) * _cells.x / _LANTERNS, left + 1)):
		for y in _cells.y:
			var ways := MowMath.roll(_salt + lantern, x, y)
			for step in _STEPS:
				ways += 1000 * int(Vector2i(x, y) * 2 + step in _gaps)
			if ways < fewest:
				fewest = ways
				best = Vector2i(x, y)
	var middle := (_corner(best) + _corner(best + Vector2i.ONE)) / 2
	lanterns.append(GardenShape.new(&"lantern", middle, Vector2i(50, 50), 50))


func _corner(cell: Vector2i) -> Vector2i:
	return _box.position + _box.size * cell / _cells
