class_name GrassGrid
extends RefCounted
## The lawn as a grid of 5 cm cells. A tick's work depends on the decks, never on the lawn's size.

## The last three are no part of the lawn's coverage: stubble is what the two before it leave.
enum Cell { BARE, TALL, TUFT, CUT, FRINGE, FLOWERS, STUBBLE }
enum Count { MATCHED, ROLLED, SCUFFED, MATTED, FRINGE, FLOWERS }

## The bits of [member finish]. A crossed cell has its earlier quarter turn in the top two.
const ROLLED := 1
const SCUFFED := 2
const MATTED := 4
const CROSSED := 8

const CELL_FINE := Garden.CELL_CM * MowMath.FINE_PER_CM
const CELLS_PER_M2 := 10000 / (Garden.CELL_CM * Garden.CELL_CM)
const CUT_HEIGHT := 24
## The growth of what was missed last time, or let go. No other grass is so tall.
const RANK := 255
## Flattened grass starts at this level and rises one level every few ticks.
const FLAT := 12
## A zone trims its own last blades once this many thousandths of it are cut.
const ZONE_DONE := 980

const _SPRING_TICKS := 12
## Grass lying this flat slips under the blade.
const _TOO_FLAT := 10
const _SWEEP_CELLS_PER_TICK := 700
const _AXES := 16
const _RANK_CLUMPS := 13
## In 256ths of a turn: how square two passes must be to make a check, and how far apart to lift
## matted grass.
const _SQUARE_WITHIN := 20
const _ANOTHER_SIDE := 32

var width: int
var depth: int
## Each cell's zone index plus one, or 0 where it is bare. Never changes.
var zones: PackedByteArray
## Each cell's uncut height, up to 255. Never changes.
var growth: PackedByteArray
var zone_cells: PackedInt32Array
var lawn_cells := 0
var pattern: LawnPattern
## [member counts] before any work.
var at_first: PackedInt32Array

## Each cell's [enum Cell].
var cells: PackedByteArray
## The heading each cell was mown in, in 256ths of a turn.
var lean: PackedByteArray
## What else has been done to each cell.
var finish: PackedByteArray
## How many cells there are of each [enum Count].
var counts: PackedInt32Array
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


## No grass grows on the [param bare] shapes.
func _init(garden: Garden, order: JobOrder, bare: Array[GardenShape]) -> void:
	width = garden.cells().x
	depth = garden.cells().y
	_salt = garden.variation
	pattern = LawnPattern.new(order.pattern, garden)
	var sown := Sward.new(garden, order, bare)
	zones = sown.zones
	growth = sown.growth
	cells = sown.cells
	finish = sown.finish
	_grow_rank(garden, order)
	counts = [0, 0, 0, finish.count(MATTED), cells.count(Cell.FRINGE), cells.count(Cell.FLOWERS)]
	at_first = counts.duplicate()
	for zone in garden.zone_rects.size():
		var first := garden.zone_rects[zone].position / Garden.CELL_CM
		_zone_boxes.append(Rect2i(first, garden.zone_rects[zone].end / Garden.CELL_CM - first))
		zone_cells.append(zones.count(zone + 1))
		lawn_cells += zone_cells[zone]
		zone_cut.append(0)
		_sweeps.append(-1)
	_axis_counts.resize(zone_cells.size() * _AXES)
	lean.resize(zones.size())


## A cell's height as it stands now, up to 255.
func height(cell: int) -> int:
	match cells[cell]:
		Cell.BARE:
			return 0
		Cell.CUT, Cell.STUBBLE:
			return CUT_HEIGHT
	var standing := growth[cell] * 3 / 4 if cells[cell] == Cell.TUFT else growth[cell]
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
	var way := LawnPattern.way_of(heading)
	for cell in _disc(centre, radius):
		var was := cells[cell]
		if was == Cell.CUT:
			if restripe and lean[cell] != way:
				_lay_again(cell, way)
		elif was == Cell.FLOWERS:
			_to_stubble(cell, Count.FLOWERS)
		elif (was == Cell.TALL or was == Cell.TUFT) and pressed.get(cell, 0) < _TOO_FLAT:
			var tufted := ragged > 0 and _clump(cell) < ragged
			if finish[cell] & MATTED:
				tufted = tufted or was == Cell.TALL or _angle(lean[cell], way) < _ANOTHER_SIDE
			if was == Cell.TALL:
				volume += growth[cell]
				_take(cell, way, tufted)
			elif not tufted:
				cells[cell] = Cell.CUT
				tuft_cells -= 1
				_unmat(cell)
				changed.append(cell)
	return volume


## Strims a disc's fringe and tufts, and returns the summed height that it took.
func strim(centre: Vector2i, radius: int) -> int:
	var volume := 0
	for cell in _disc(centre, radius):
		if cells[cell] == Cell.FRINGE:
			volume += growth[cell]
			_to_stubble(cell, Count.FRINGE)
		elif cells[cell] == Cell.TUFT:
			volume += growth[cell]
			cells[cell] = Cell.CUT
			tuft_cells -= 1
			_unmat(cell)
			changed.append(cell)
	return volume


## Rolls a disc's short grass, mending scuffs. With [param restripe], it is laid the new way too.
func roll(centre: Vector2i, radius: int, heading: int, restripe: bool) -> void:
	var way := LawnPattern.way_of(heading)
	for cell in _disc(centre, radius):
		if cells[cell] != Cell.CUT:
			continue
		if finish[cell] & (ROLLED | SCUFFED) != ROLLED:
			counts[Count.ROLLED] += 1 - (finish[cell] & ROLLED)
			counts[Count.SCUFFED] -= int(finish[cell] & SCUFFED != 0)
			finish[cell] = finish[cell] & ~SCUFFED | ROLLED
			changed.append(cell)
		if restripe and lean[cell] != way:
			_lay_again(cell, way)


## Tears the turf in a disc. Returns whether any of it was whole.
func scuff(centre: Vector2i, radius: int) -> bool:
	var before := counts[Count.SCUFFED]
	for cell in _disc(centre, radius):
		if cells[cell] == Cell.CUT and not finish[cell] & SCUFFED:
			finish[cell] |= SCUFFED
			counts[Count.SCUFFED] += 1
			changed.append(cell)
	return counts[Count.SCUFFED] > before


## The share of the lawn that is matched to the pattern, or rolled.
func share(count: Count) -> float:
	return clampf(float(counts[count]) / lawn_cells, 0.0, 1.0)


## The share of the fringe that is strimmed; 0 if there never was any.
func strimmed() -> float:
	var grown := at_first[Count.FRINGE]
	return clampf(float(grown - counts[Count.FRINGE]) / maxi(grown, 1), 0.0, 1.0)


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
	return [cells, lean, flat, zone_cut, _sweeps, _axis_counts, finish, counts]


## Whether [param state], which has the types that [method save] returns, suits this lawn.
func accepts(state: Array) -> bool:
	var own := save()
	for part: int in [0, 1, 3, 4, 5, 6, 7]:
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
	finish = state[6]
	counts = state[7]
	tuft_cells = cells.count(Cell.TUFT)
	cut_cells = cells.count(Cell.CUT) + tuft_cells
	changed.clear()


func _grow_rank(garden: Garden, order: JobOrder) -> void:
	var size := garden.size * MowMath.FINE_PER_CM
	var reach := maxi(MowMath.length(size / LawnMarks.SIZE) * 6 / 10, CELL_FINE)
	var marks := LawnMarks.read(order.memory.marks)
	var overgrown := PackedInt32Array()
	for place in marks.size():
		if marks[place] == LawnMarks.Mark.MISSED:
			overgrown.append_array(_disc(LawnMarks.middle_of(place, size), reach))
	for thing in StoryThings.on_spots(garden, order.things, ["rank"]):
		# A ring of clumps round a core, for a ragged edge.
		var ground := StoryThings.ground_of(garden, thing)
		var middle := ground.centre * MowMath.FINE_PER_CM
		var core := ground.half.x * MowMath.FINE_PER_CM * 3 / 4
		overgrown.append_array(_disc(middle, core))
		for clump in _RANK_CLUMPS:
			var at := middle + MowMath.along(clump * MowMath.TURN / _RANK_CLUMPS, core)
			overgrown.append_array(_disc(at, core * (200 + MowMath.roll(clump, 1) / 3) / 1000))
	for cell in overgrown:
		if cells[cell] == Cell.TALL:
			growth[cell] = RANK


func _take(cell: int, way: int, tufted: bool) -> void:
	cells[cell] = Cell.TUFT if tufted else Cell.CUT
	tuft_cells += int(tufted)
	cut_cells += 1
	zone_cut[zones[cell] - 1] += 1
	if not tufted:
		_unmat(cell)
	_lay(cell, way)


func _lay(cell: int, way: int) -> void:
	lean[cell] = way
	_axis_counts[_axis_slot(cell)] += 1
	if pattern.id:
		counts[Count.MATCHED] += int(_matches(cell))
	changed.append(cell)


func _lay_again(cell: int, way: int) -> void:
	if _angle(lean[cell], way) <= 8:
		return
	_axis_counts[_axis_slot(cell)] -= 1
	if pattern.id:
		counts[Count.MATCHED] -= int(_matches(cell))
	if pattern.id == "checks" and absi(_angle(lean[cell], way) - 64) <= _SQUARE_WITHIN:
		finish[cell] = finish[cell] & 63 | CROSSED | (lean[cell] + 32) & 192
	_lay(cell, way)


func _matches(cell: int) -> bool:
	if pattern.id == "checks":
		return finish[cell] & CROSSED != 0
	return pattern.fits(Vector2i(cell % width, cell / width) * Garden.CELL_CM, lean[cell])


func _unmat(cell: int) -> void:
	if finish[cell] & MATTED:
		finish[cell] &= ~MATTED
		counts[Count.MATTED] -= 1


func _to_stubble(cell: int, count: Count) -> void:
	cells[cell] = Cell.STUBBLE
	counts[count] -= 1
	changed.append(cell)


func _angle(way: int, other: int) -> int:
	return absi(((way - other + 128) & 255) - 128)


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
			inside.append_array(range(row * width + left, row * width + right))
	return inside
