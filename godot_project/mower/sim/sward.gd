class_name Sward
extends RefCounted
## What grows where as a job opens: the lawn, its rough fringe, wild flowers and matted grass.

const _PATCH_CELLS := 32
const _FRINGE_CM := 16
## Short grass lies round each drift of flowers, as room for error.
const _DRIFT_MARGIN_CM := 10
const _RANK_HEIGHT := 250

# Each is as [GrassGrid] describes it.
var zones: PackedByteArray
var growth: PackedByteArray
var cells: PackedByteArray
var finish: PackedByteArray

var _garden: Garden


func _init(garden: Garden, order: JobOrder, bare: Array[GardenShape]) -> void:
	_garden = garden
	var drifts := garden.marked(&"drift")
	var open := garden.zone_map(bare + drifts)
	zones = garden.zone_map(bare + drifts + garden.edging(_FRINGE_CM)) if order.edges else open
	cells.resize(zones.size())
	growth.resize(zones.size())
	finish.resize(zones.size())
	_grow(roundi(order.grass * 1000.0), open)
	for drift in drifts:
		for cell in _cells_of(drift.grown(-_DRIFT_MARGIN_CM)):
			cells[cell] = GrassGrid.Cell.FLOWERS
			growth[cell] = _RANK_HEIGHT
	for mosaic in garden.marked(&"mosaic"):
		for cell in _cells_of(mosaic):
			finish[cell] = GrassGrid.MATTED if zones[cell] else 0


## Heights vary smoothly between random values a patch apart, so that some places are thick.
func _grow(thickness: int, open: PackedByteArray) -> void:
	var width := _garden.cells().x
	var base := 110 + thickness * 75 / 1000
	var salt := _garden.variation + 7
	for row in _garden.cells().y:
		var knots := PackedInt32Array()
		var down := row % _PATCH_CELLS
		for column in width / _PATCH_CELLS + 2:
			var upper := MowMath.roll(salt, column, row / _PATCH_CELLS)
			var lower := MowMath.roll(salt, column, row / _PATCH_CELLS + 1)
			knots.append(upper + (lower - upper) * down / _PATCH_CELLS)
		for column in width:
			var cell := row * width + column
			if zones[cell] != 0:
				var left := knots[column / _PATCH_CELLS]
				var rise := knots[column / _PATCH_CELLS + 1] - left
				growth[cell] = (
					base + (left + rise * (column % _PATCH_CELLS) / _PATCH_CELLS) * 7 / 100
				)
				cells[cell] = GrassGrid.Cell.TALL
			elif open[cell] != 0:
				growth[cell] = _RANK_HEIGHT
				cells[cell] = GrassGrid.Cell.FRINGE


func _cells_of(shape: GardenShape) -> PackedInt32Array:
	var inside := PackedInt32Array()
	var yard := Rect2i(Vector2i.ZERO, _garden.cells())
	for run in shape.runs(Garden.CELL_CM):
		var within := run.intersection(yard)
		var first := within.position.y * yard.size.x + within.position.x
		inside.append_array(range(first, first + within.size.x))
	return inside
