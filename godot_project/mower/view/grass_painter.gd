class_name GrassPainter
extends Node2D
## Paints grass and scenery with the lawn's shader, wherever the grid has changed.
##
## The grid reaches the shader in tiles, a texel a cell, and only changed tiles are uploaded.

const SHORT := Color(0.1, 0.5, 0.0, 1.0)

## As the shader reads them.
const _RANK := Color(1.0, 0.5, 1.0, 0.0)
const _STUBBLE := Color(0.0, 0.5, 0.0, 1.0)
const _SCUFF := Color(0.0, 0.5, 0.0, 0.0)
## Grass that was missed last time is nearly as yellow as the fringe, but must still be mown.
const _MISSED_ALPHA := 0.21
## Last visit's stripes lose half their contrast in this many days.
const _STRIPES_HALF_LIFE := 14.0
const _MOWN_SHEEN := 0.31
const _ROLLED_SHEEN := 0.48
const _TILE := 64
## Tiles overlap by this many cells, for the shader's reads around a pixel.
const _BORDER := 3

var _grass: GrassGrid
var _image: Image
var _tiles: Dictionary[Vector2i, ImageTexture] = {}
## How light grass looks when laid each way, from -1 to 1.
var _sheens := PackedFloat32Array()
## For each cell, how last visit's stripe still lies in the long grass: 128 is neither way.
var _old_stripes := PackedByteArray()
## For each tile, the cells that have changed since it was last painted.
var _stale: Dictionary[Vector2i, Rect2i] = {}
## For each tile, the cells being painted now.
var _painting: Dictionary[Vector2i, Rect2i] = {}


func _draw() -> void:
	for tile in _painting:
		var cells := _painting[tile]
		var area := Rect2(cells.position * Garden.CELL_CM, cells.size * Garden.CELL_CM)
		var source := Rect2(cells.position - tile * _TILE + Vector2i.ONE * _BORDER, cells.size)
		draw_texture_rect_region(_tiles[tile], area, source, Color.WHITE, false, false)


## Call it before [method read_all], with the size of the lawn in cells.
func remember(memory: JobViews.Memory, cells: Vector2i) -> void:
	if not memory.marks:
		return
	var contrast := roundi(127.0 * pow(0.5, memory.days / _STRIPES_HALF_LIFE))
	var shades := {LawnMarks.Mark.LIGHT: 128 + contrast, LawnMarks.Mark.DARK: 128 - contrast}
	var places := LawnMarks.read(memory.marks)
	for place in places.size():
		places[place] = shades.get(places[place], 128)
	var size := LawnMarks.SIZE
	var stripes := Image.create_from_data(size.x, size.y, false, Image.FORMAT_R8, places)
	stripes.resize(cells.x, cells.y)
	_old_stripes = stripes.get_data()


func read_all(grass: GrassGrid) -> void:
	_grass = grass
	# The light comes from off both axes, or along a diagonal, so that stripes show either way.
	var light := PI / 4.0
	if grass.pattern.id == "diagonals":
		light = Vector2(grass.pattern.along(Vector2i.ZERO, 0)).angle()
	_sheens.resize(256)
	for way in 256:
		_sheens[way] = clampf(cos(way * TAU / 256.0 - light) * 1.44, -1.0, 1.0)
	var size := Vector2i(grass.width, grass.depth) + Vector2i.ONE * (_TILE + _BORDER * 2)
	_image = Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8)
	_image.fill(SHORT)
	for cell in grass.cells.size():
		if grass.cells[cell] != GrassGrid.Cell.BARE:
			_image.set_pixel(
				cell % grass.width + _BORDER, cell / grass.width + _BORDER, _color(cell)
			)
	mark_all_stale()


func read_changes() -> void:
	read_cells(_grass.changed)


## Paints `cells` as mown before the simulation has them so, until read_cells() says otherwise.
func show_mown(cells: PackedInt32Array, heading: int) -> void:
	for cell in cells:
		_write(cell, _mown(cell, LawnPattern.way_of(heading)))


func read_cells(cells: PackedInt32Array) -> void:
	for cell in cells:
		_write(cell, _color(cell))


## Marks a wheel's track at a point in centimetres, if the grass there is short.
func mark_track(point: Vector2) -> void:
	var cell := _grass.cell_at(point)
	if cell >= 0 and _grass.cells[cell] == GrassGrid.Cell.CUT and _grass.finish[cell] == 0:
		_write(cell, Color(_color(cell), 0.0))


func mark_all_stale() -> void:
	for y in range(0, _grass.depth, _TILE):
		for x in range(0, _grass.width, _TILE):
			_stale[Vector2i(x, y) / _TILE] = Rect2i(x, y, _TILE, _TILE)


## Uploads what has changed and queues it for painting. Returns whether there was anything.
func paint_stale() -> bool:
	if _stale.is_empty():
		return false
	var yard := Rect2i(0, 0, _grass.width, _grass.depth)
	_painting.clear()
	for changed in _stale:
		# A change shows a little way off, in shadows and overhanging blades.
		var cells := _stale[changed].grow(_BORDER).intersection(yard)
		for y in range(cells.position.y / _TILE, (cells.end.y - 1) / _TILE + 1):
			for x in range(cells.position.x / _TILE, (cells.end.x - 1) / _TILE + 1):
				var part := cells.intersection(Rect2i(x * _TILE, y * _TILE, _TILE, _TILE))
				_painting[Vector2i(x, y)] = part.merge(_painting.get(Vector2i(x, y), part))
	_stale.clear()
	for tile in _painting:
		var texels := _image.get_region(Rect2i(tile * _TILE, Vector2i.ONE * (_TILE + _BORDER * 2)))
		if tile in _tiles:
			_tiles[tile].update(texels)
		else:
			_tiles[tile] = ImageTexture.create_from_image(texels)
	queue_redraw()
	return true


## What the shader is given for a cell.
func texel(cell: int) -> Color:
	return _image.get_pixel(cell % _grass.width + _BORDER, cell / _grass.width + _BORDER)


func _color(cell: int) -> Color:
	match _grass.cells[cell]:
		GrassGrid.Cell.CUT:
			return (
				_SCUFF
				if _grass.finish[cell] & GrassGrid.SCUFFED
				else _mown(cell, _grass.lean[cell])
			)
		GrassGrid.Cell.TUFT:
			# What lies under matted grass shows through it a little.
			var standing := 0.56 if _grass.finish[cell] & GrassGrid.MATTED else 0.8
			return Color(_grass.height(cell) / 255.0, _mown(cell, _grass.lean[cell]).g, standing)
		GrassGrid.Cell.TALL:
			var sheen := _old_stripes[cell] / 255.0 if _old_stripes else 0.5
			var alpha := _MISSED_ALPHA if _grass.growth[cell] == GrassGrid.RANK else 1.0
			return Color(_grass.height(cell) / 255.0, sheen, 1.0, alpha)
		GrassGrid.Cell.FRINGE, GrassGrid.Cell.FLOWERS:
			return _RANK
	return _STUBBLE if _grass.cells[cell] == GrassGrid.Cell.STUBBLE else SHORT


func _mown(cell: int, way: int) -> Color:
	var finish := _grass.finish[cell]
	var sheen := _sheens[way]
	if finish & GrassGrid.CROSSED:
		sheen = (sheen + _sheens[finish & 192]) * 0.52
	elif _grass.pattern.id == "rings":
		var at := Vector2i(cell % _grass.width, cell / _grass.width) * Garden.CELL_CM
		sheen = cos(way * TAU / 256.0 - Vector2(_grass.pattern.along(at, way)).angle())
	return Color(
		SHORT.r, 0.5 + sheen * (_ROLLED_SHEEN if finish & GrassGrid.ROLLED else _MOWN_SHEEN), 0
	)


func _write(cell: int, color: Color) -> void:
	var at := Vector2i(cell % _grass.width, cell / _grass.width)
	_image.set_pixel(at.x + _BORDER, at.y + _BORDER, color)
	var tile := at / _TILE
	var texel_area := Rect2i(at, Vector2i.ONE)
	_stale[tile] = _stale[tile].merge(texel_area) if tile in _stale else texel_area
