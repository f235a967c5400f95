class_name LawnView
extends Node2D
## Draws the grass field and the scenery. The field is tiled, and only changed tiles are uploaded.

const _TILE := 64
## Tiles overlap by this many cells, for the shader's reads around a pixel.
const _BORDER := 4
const _SHORT := Color(0.1, 0.5, 0.0, 1.0)
const _BEYOND_CM := 6000.0
const _WIND_PER_SECOND := 0.16

var windy := true

var _grass: GrassGrid
var _field: Image
var _tiles: Dictionary[Vector2i, ImageTexture] = {}
var _stale: Dictionary[Vector2i, bool] = {}
var _beyond: ImageTexture
var _mown: PackedColorArray = []
var _wind := 0.0


func show_job(sim: MowSim) -> void:
	_grass = sim.grass
	for way in 256:
		# The light comes from off both axes, so that stripes show either way up the lawn.
		var sheen := clampf(cos(way * TAU / 256.0 - PI / 4.0) * 0.72, -0.5, 0.5)
		_mown.append(Color(_SHORT.r, 0.5 + sheen, 0.0))
	var plain := Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
	plain.fill(_SHORT)
	_beyond = ImageTexture.create_from_image(plain)
	var view := Scenery.bounds(sim.garden)
	var scenery := Scenery.bake(sim.garden, sim.hazards.fixed_shapes())
	_set_uniform(&"scenery", ImageTexture.create_from_image(scenery))
	_set_uniform(
		&"scenery_rect", Vector4(view.position.x, view.position.y, view.size.x, view.size.y)
	)
	repaint()


func _process(delta: float) -> void:
	upload()
	if windy:
		_wind = fmod(_wind + delta * _WIND_PER_SECOND, 1.0)
		_set_uniform(&"wind", _wind)


func _draw() -> void:
	if not _grass:
		return
	var side := float(_TILE * Garden.CELL_CM)
	for tile in _tiles:
		var source := Rect2(_BORDER, _BORDER, _TILE, _TILE)
		var area := Rect2(Vector2(tile) * side, Vector2(side, side))
		draw_texture_rect_region(_tiles[tile], area, source, Color.WHITE, false, false)
	var tiled := Vector2(_tile_counts()) * side
	var far := _BEYOND_CM
	for area: Rect2 in [
		Rect2(-far, -far, tiled.x + far * 2.0, far),
		Rect2(-far, tiled.y, tiled.x + far * 2.0, far),
		Rect2(-far, 0, far, tiled.y),
		Rect2(tiled.x, 0, far, tiled.y),
	]:
		draw_texture_rect(_beyond, area, false)


## Paints the whole field afresh from the grid.
func repaint() -> void:
	var size := _tile_counts() * _TILE + Vector2i.ONE * _BORDER * 2
	_field = Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8)
	_field.fill(_SHORT)
	for cell in _grass.cells.size():
		if _grass.cells[cell] != GrassGrid.Cell.BARE:
			_field.set_pixel(
				cell % _grass.width + _BORDER, cell / _grass.width + _BORDER, _color(cell)
			)
	for y in _tile_counts().y:
		for x in _tile_counts().x:
			_tiles[Vector2i(x, y)] = ImageTexture.create_from_image(_tile_image(Vector2i(x, y)))
	queue_redraw()


func paint_changes() -> void:
	for cell in _grass.changed:
		_paint(cell, _color(cell))


## Marks a wheel's track at a point in centimetres, if the grass there is short.
func mark_track(point: Vector2) -> void:
	var cell := _grass.cell_at(point)
	if cell >= 0 and _grass.cells[cell] == GrassGrid.Cell.CUT:
		_paint(cell, Color(_color(cell), 0.0))


func upload() -> void:
	for tile in _stale:
		if tile in _tiles:
			_tiles[tile].update(_tile_image(tile))
	_stale.clear()


func set_highlight(strength: float) -> void:
	_set_uniform(&"highlight", strength)


func set_bold_tracks(bold: bool) -> void:
	_set_uniform(&"tracks", float(bold))


func set_stripe_contrast(contrast: float) -> void:
	_set_uniform(&"stripe_contrast", contrast)


## What the shader is given for a cell.
func painted(cell: int) -> Color:
	return _field.get_pixel(cell % _grass.width + _BORDER, cell / _grass.width + _BORDER)


func _color(cell: int) -> Color:
	var mown := _mown[_grass.lean[cell]]
	match _grass.cells[cell]:
		GrassGrid.Cell.CUT:
			return mown
		GrassGrid.Cell.TUFT:
			return Color(_grass.height(cell) / 255.0, mown.g, 0.8)
		GrassGrid.Cell.TALL:
			return Color(_grass.height(cell) / 255.0, 0.5, 1.0)
	return _SHORT


func _paint(cell: int, color: Color) -> void:
	var at := Vector2i(cell % _grass.width, cell / _grass.width)
	_field.set_pixel(at.x + _BORDER, at.y + _BORDER, color)
	var first := (at - Vector2i(_BORDER, _BORDER)) / _TILE
	var last := (at + Vector2i(_BORDER, _BORDER)) / _TILE
	_stale[first] = true
	if last != first:
		_stale[last] = true
		_stale[Vector2i(first.x, last.y)] = true
		_stale[Vector2i(last.x, first.y)] = true


func _tile_counts() -> Vector2i:
	return Vector2i(_grass.width + _TILE - 1, _grass.depth + _TILE - 1) / _TILE


func _tile_image(tile: Vector2i) -> Image:
	return _field.get_region(Rect2i(tile * _TILE, Vector2i.ONE * (_TILE + _BORDER * 2)))


func _set_uniform(uniform: StringName, value: Variant) -> void:
	(material as ShaderMaterial).set_shader_parameter(uniform, value)
