class_name GrassGrid
extends RefCounted
## The lawn as a grid of 5 cm cells. A tick's work depends on the decks, never on the lawn's size.

enum Cell { BARE, TALL, TUFT, CUT }

const CELL_FINE := Garden.CELL_CM * MowMath.FINE_PER_CM
const CELLS_PER_M2 := 10000 / (Garden.CELL_CM * Garden.CELL_CM)
const CUT_HEIGHT := 24
## Flattened grass starts at this level and rises one level every few ticks.
const FLAT := 12
## A zone trims its own last blades once this many thousandths of it are cut.
const ZONE_DONE := 980

const _SPRING_TICKS := 12
## Grass lying this flat slips under the blade.
const _TOO_FLAT := 10
const _SWEEP_CELLS_PER_TICK := 700
const _AXES := 16
const _PATCH_CELLS := 32

var width: int
var depth: int
## Each cell's zone index plus one, or 0 where it is bare. Never changes.
var zones: PackedByteArray
## Each cell's uncut height, up to 255. Never changes.
var growth: PackedByteArray
var zone_cells: PackedInt32Array
var lawn_cells := 0

## Each cell's [enum Cell].
var cells: PackedByteArray
## The heading each cell was mown in, in 256ths of a turn.
var lean: PackedByteArray
## How flat each trodden cell still lies.
var pressed: Dictionary[int, int] = {}
var zone_cut: PackedInt32Array
var cut_cells := 0
var tuft_cells := 0
## The cells that changed in the last tick. One may be listed twice.
var changed: PackedInt32Array = []

var _salt: int
var _zone_boxes: Array[Rect2i] = []
## How far each finished zone's trim has got through its box; -1 until it is finished.
var _sweeps: PackedInt32Array
## For each zone, how many cells were mown along each axis.
var _axis_counts: PackedInt32Array


## [param thickness] is in thousandths. No grass grows on the [param bare] shapes.
func _init(garden: Garden, thickness: int, bare: Array[GardenShape]) -> void:
	width = garden.cells().x
	depth = garden.cells().y
	_salt = garden.variation
	zones = garden.zone_map(bare)
	for zone in garden.zone_rects.size():
		var first := garden.zone_rects[zone].position / Garden.CELL_CM
		_zone_boxes.append(Rect2i(first, garden.zone_rects[zone].end / Garden.CELL_CM - first))
		zone_cells.append(zones.count(zone + 1))
		lawn_cells += zone_cells[zone]
		zone_cut.append(0)
		_sweeps.append(-1)
	_axis_counts.resize(zone_cells.size() * _AXES)
	lean.resize(zones.size())
	_grow(thickness)


## A cell's height as it stands now, up to 255.
func height(cell: int) -> int:
	match cells[cell]:
		Cell.BARE:
			return 0
		Cell.CUT:
			return CUT_HEIGHT
	var standing := growth[cell] if cells[cell] == Cell.TALL else growth[cell] * 3 / 4
	return standing - standing * pressed.get(cell, 0) / (FLAT + 5)


## The cell under a point in centimetres, or -1 outside the yard.
func cell_at(point: Vector2i) -> int:
	var at := point / Garden.CELL_CM
	if point.x < 0 or point.y < 0 or at.x >= width or at.y >= depth:
		return -1
	return at.y * width + at.x


func zone_done(zone: int) -> bool:
	return _sweeps[zone] >= 0


## The share of the cut grass that lies along its zone's main axis, in thousandths.
func neatness() -> int:
	var aligned := 0
	for zone in zone_cells.size():
		var counts := _axis_counts.slice(zone * _AXES, (zone + 1) * _AXES)
		var best := 0
		for axis in _AXES:
			best = maxi(best, counts[axis] + (counts[axis - 1] + counts[(axis + 1) % _AXES]) / 2)
		aligned += best
	return aligned * 1000 / maxi(cut_cells, 1)


## Mows a disc, given in fine units, and returns the summed height of the tall grass it took.
## [param ragged] is the share of clumps left as tufts, in thousandths. With [param restripe],
## grass that is already short is laid the new way too.
func cut(centre: Vector2i, radius: int, heading: int, ragged: int, restripe: bool) -> int:
	var volume := 0
	var way := ((heading + 128) >> 8) & 255
	for cell in _disc(centre, radius):
		var was := cells[cell]
		if was == Cell.CUT:
			if restripe and absi(((lean[cell] - way + 128) & 255) - 128) > 8:
				_axis_counts[_axis_slot(cell)] -= 1
				_lay(cell, way)
		elif was != Cell.BARE and pressed.get(cell, 0) < _TOO_FLAT:
			var tufted := ragged > 0 and _clump(cell) < ragged
			if was == Cell.TALL:
				volume += growth[cell]
				_take(cell, way, tufted)
			elif not tufted:
				cells[cell] = Cell.CUT
				tuft_cells -= 1
				changed.append(cell)
	return volume


## The tall cells that mowing a disc would take. It changes nothing.
func standing_in(centre: Vector2i, radius: int) -> PackedInt32Array:
	var standing := PackedInt32Array()
	for cell in _disc(centre, radius):
		if cells[cell] == Cell.TALL and pressed.get(cell, 0) < _TOO_FLAT:
			standing.append(cell)
	return standing


## Flattens the standing grass in a disc, given in fine units.
func press(centre: Vector2i, radius: int) -> void:
	for cell in _disc(centre, radius):
		if cells[cell] == Cell.TALL and pressed.get(cell, 0) < FLAT:
			pressed[cell] = FLAT
			changed.append(cell)


## Lets flattened grass rise and finished zones trim themselves. Returns the zones just finished.
func settle(tick: int) -> PackedInt32Array:
	if tick % _SPRING_TICKS == 0:
		for cell: int in pressed.keys():
			pressed[cell] -= 1
			if pressed[cell] == 0:
				pressed.erase(cell)
			changed.append(cell)
	var finished := PackedInt32Array()
	for zone in zone_cells.size():
		if zone_done(zone):
			_sweep(zone)
		elif zone_cut[zone] * 1000 >= zone_cells[zone] * ZONE_DONE:
			_sweeps[zone] = 0
			finished.append(zone)
	return finished


func save() -> Array:
	var flat := PackedInt32Array()
	for cell in pressed:
		flat.append_array([cell, pressed[cell]])
	return [cells, lean, flat, zone_cut, _sweeps, _axis_counts]


## Whether [param state], which has the types that [method save] returns, suits this lawn.
func accepts(state: Array) -> bool:
	var own := save()
	for part: int in [0, 1, 3, 4, 5]:
		if state[part].size() != own[part].size():
			return false
	var flat: PackedInt32Array = state[2]
	for value in flat:
		if value < 0 or value >= cells.size():
			return false
	return flat.size() % 2 == 0


func restore(state: Array) -> void:
	cells = state[0]
	lean = state[1]
	pressed.clear()
	for at in range(0, state[2].size(), 2):
		pressed[state[2][at]] = state[2][at + 1]
	zone_cut = state[3]
	_sweeps = state[4]
	_axis_counts = state[5]
	tuft_cells = cells.count(Cell.TUFT)
	cut_cells = cells.count(Cell.CUT) + tuft_cells
	changed.clear()


func _take(cell: int, way: int, tufted: bool) -> void:
	cells[cell] = Cell.TUFT if tufted else Cell.CUT
	tuft_cells += int(tufted)
	cut_cells += 1
	zone_cut[zones[cell] - 1] += 1
	_lay(cell, way)


func _lay(cell: int, way: int) -> void:
	lean[cell] = way
	_axis_counts[_axis_slot(cell)] += 1
	changed.append(cell)


func _axis_slot(cell: int) -> int:
	return (zones[cell] - 1) * _AXES + ((lean[cell] + 4) >> 3) % _AXES


func _clump(cell: int) -> int:
	var row := cell / width / 2
	return MowMath.roll(_salt, (cell % width + row) / 2, row)


func _sweep(zone: int) -> void:
	var box := _zone_boxes[zone]
	var until := mini(_sweeps[zone] + _SWEEP_CELLS_PER_TICK, box.get_area())
	for at in range(_sweeps[zone], until):
		var cell := (box.position.y + at / box.size.x) * width + box.position.x + at % box.size.x
		if cells[cell] == Cell.TALL and zones[cell] == zone + 1:
			# Trimmed grass takes its neighbour's stripe, so that it leaves no mark.
			var above := cell - width
			var neighbour := above if above >= 0 and cells[above] == Cell.CUT else cell - 1
			_take(cell, lean[neighbour], false)
	_sweeps[zone] = until


func _disc(centre: Vector2i, radius: int) -> PackedInt32Array:
	var inside := PackedInt32Array()
	var top := maxi((centre.y - radius) / CELL_FINE, 0)
	for row in range(top, mini((centre.y + radius) / CELL_FINE + 1, depth)):
		var rise := row * CELL_FINE + CELL_FINE / 2 - centre.y
		if absi(rise) <= radius:
			var reach := int(sqrt(radius * radius - rise * rise))
			var left := maxi((centre.x - reach + CELL_FINE / 2) / CELL_FINE, 0)
			var right := mini((centre.x + reach + CELL_FINE / 2) / CELL_FINE, width)
			for cell in range(row * width + left, row * width + right):
				inside.append(cell)
	return inside


## Heights vary smoothly between random values a patch apart, so that some places are thick.
func _grow(thickness: int) -> void:
	cells.resize(zones.size())
	growth.resize(zones.size())
	var base := 110 + thickness * 75 / 1000
	for row in depth:
		var knots := PackedInt32Array()
		var down := row % _PATCH_CELLS
		for column in width / _PATCH_CELLS + 2:
			var upper := MowMath.roll(_salt + 7, column, row / _PATCH_CELLS)
			var lower := MowMath.roll(_salt + 7, column, row / _PATCH_CELLS + 1)
			knots.append(upper + (lower - upper) * down / _PATCH_CELLS)
		for column in width:
			var cell := row * width + column
			if zones[cell] != 0:
				var left := knots[column / _PATCH_CELLS]
				var rise := knots[column / _PATCH_CELLS + 1] - left
				growth[cell] = (
					base + (left + rise * (column % _PATCH_CELLS) / _PATCH_CELLS) * 7 / 100
				)
				cells[cell] = Cell.TALL
