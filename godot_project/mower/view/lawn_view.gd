class_name LawnView
extends Node2D
## Shows the garden as a kept picture, repainted only where the grass changes.
##
## There is one for each of the camera's two distances, at the screen's own resolution.

## On a very wide screen, this much of each side of the picture is mirrored outwards.
const _MIRRORED_CM := 330.0
const _MIRRORINGS := 6
const _WIND_PER_SECOND := 0.14
## The deck hides the grass it has cut for longer than this, so there is no need to paint sooner.
const _PAINTING_SECONDS := 0.045

var windy := true
## The yard as it was first painted. Nothing outside it changes.
var before: GardenPicture

var _near: GardenPicture
var _far: GardenPicture
## From the bottom up. The near one stops where the close view does.
var _shown: Array[GardenPicture] = []
var _bounds := Rect2()
var _since_painting := 0.0
var _wind := 0.0
var _gustiness := 1.0
var _repaint_all := false
var _ever_painted := false
## Whether the renderer has yet to take the last painting. A minimised window draws nothing.
var _waiting := false
## Grass to read once [member before] has been drawn.
var _unread: GrassGrid

@onready var painter: GrassPainter = %Painter


func _ready() -> void:
	RenderingServer.frame_post_draw.connect(_on_frame_drawn)
	_near = GardenPicture.new($Offscreen.world_2d)
	_far = GardenPicture.new($Offscreen.world_2d)
	before = GardenPicture.new($Offscreen.world_2d)
	for picture: GardenPicture in [_near, _far, before]:
		add_child(picture)


func show_job(sim: MowSim, grounds: Grounds, camera: JobCamera) -> void:
	_bounds = grounds.view
	# The game's peak is here, so each step gives back what it freed before the next one starts.
	Heap.give_back()
	_bake(grounds, sim.hazards.fixed_shapes(), camera.pixels_per_cm())
	Heap.give_back()
	_set_climate(grounds.climate)
	var short := Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
	short.fill(GrassPainter.SHORT)
	%Surroundings.texture = ImageTexture.create_from_image(short)
	%Surroundings.material = painter.material
	%Surroundings.offset = _bounds.grow(10).position
	%Surroundings.region_rect = Rect2(Vector2.ZERO, _bounds.grow(10).size)
	painter.remember(sim.order.memory, sim.garden.cells())
	painter.read_all(sim.grass)
	before.fit(grounds.yard, camera.pixels_per_cm_from_afar())
	match_screen(camera)


## Shows a lawn whose every cell may have changed.
func show_afresh(grass: GrassGrid) -> void:
	if _ever_painted:
		painter.read_all(grass)
	else:
		_unread = grass


## While the camera rests at either distance, that picture is copied pixel for pixel, to stay sharp.
func match_screen(camera: JobCamera) -> void:
	var close := camera.pixels_per_cm()
	var near_bounds := _bounds.intersection(camera.seen_up_close())
	var wanted := minf(close, Scenery.MOST_PIXELS / near_bounds.size.x)
	var exact := camera.is_far() or (camera.is_close() and wanted == close)
	texture_filter = TEXTURE_FILTER_NEAREST if exact else TEXTURE_FILTER_LINEAR
	var seen := get_canvas_transform().affine_inverse() * get_viewport_rect()
	var blanked := [
		_near.fit(near_bounds, wanted), _far.fit(_bounds, camera.pixels_per_cm_from_afar())
	]
	if true in blanked:
		painter.mark_all_stale()
		_repaint_all = true
		_waiting = false
	var pictures: Array[GardenPicture] = [_far if camera.is_far() else _near]
	if not camera.is_far() and near_bounds != _bounds and not _near.area.encloses(seen):
		pictures.push_front(_far)
	if true in blanked or pictures != _shown:
		_shown = pictures
		queue_redraw()


func _process(delta: float) -> void:
	if windy:
		_wind = fmod(_wind + delta * _WIND_PER_SECOND * _gustiness, 1.0)
		_set_on(self, &"wind", _wind)
	_since_painting += delta
	if _unread and _ever_painted:
		painter.read_all(_unread)
		_unread = null
		_since_painting = _PAINTING_SECONDS
	var due := _repaint_all or _since_painting >= _PAINTING_SECONDS
	if due and not _waiting and painter.paint_stale():
		_paint([_near, _far] if _ever_painted else [_near, _far, before])


func _draw() -> void:
	for picture in _shown:
		draw_texture_rect(picture.get_texture(), picture.area, false)
	if _shown:
		_mirror_the_sides(_shown[0])


## How strongly what is left glows, from 0 to 1.
func set_highlight(strength: float) -> void:
	_set_on(self, &"highlight", strength)


func set_markings(bold_tracks: bool, stripe_contrast: float) -> void:
	var wanted := Vector2(float(bold_tracks), stripe_contrast)
	if (painter.material as ShaderMaterial).get_shader_parameter(&"markings") != wanted:
		_set_on(painter, &"markings", wanted)
		painter.mark_all_stale()


func _bake(grounds: Grounds, fixed_debris: Array[GardenShape], pixels_per_cm: float) -> void:
	var scenery := Scenery.bake(grounds, fixed_debris, pixels_per_cm)
	%Neighbours.plant_around(grounds, Scenery.detail_for(_bounds, pixels_per_cm))
	%Neighbours.stamp_into(scenery, _bounds)
	_set_on(painter, &"scenery", ImageTexture.create_from_image(scenery))
	_set_on(painter, &"scenery_corner", _bounds.position)
	_set_on(painter, &"scenery_size", _bounds.size)
	var turf := Scenery.bake_turf(grounds, pixels_per_cm)
	_set_on(painter, &"turf", ImageTexture.create_from_image(turf))
	_set_on(painter, &"yard_size", grounds.yard.size)


func _paint(pictures: Array) -> void:
	%Surroundings.visible = _repaint_all
	%Neighbours.visible = _repaint_all
	_repaint_all = false
	_ever_painted = true
	_waiting = true
	_since_painting = 0.0
	for picture: GardenPicture in pictures:
		picture.paint()


func _mirror_the_sides(shown: GardenPicture) -> void:
	var picture := shown.get_texture()
	var area := shown.area
	var strip := Vector2(_MIRRORED_CM * shown.pixels_per_cm, shown.size.y)
	for copy in _MIRRORINGS:
		var size := Vector2(_MIRRORED_CM * (1.0 if copy % 2 else -1.0), area.size.y)
		var left := area.position - Vector2(_MIRRORED_CM * (copy + 1), 0)
		var right := area.position + Vector2(area.size.x + _MIRRORED_CM * copy, 0)
		draw_texture_rect_region(picture, Rect2(left, size), Rect2(Vector2.ZERO, strip))
		var right_strip := Rect2(Vector2(shown.size.x - strip.x, 0), strip)
		draw_texture_rect_region(picture, Rect2(right, size), right_strip)


func _set_climate(climate: Climate) -> void:
	_set_on(painter, &"grass", climate.grass)
	_set_on(painter, &"light", climate.light)
	_set_on(painter, &"haze", climate.haze)
	%Neighbours.modulate = climate.light
	_gustiness = 4.0 if climate.weather == "windy" else 1.0


func _on_frame_drawn() -> void:
	_waiting = false


func _set_on(item: CanvasItem, uniform: StringName, value: Variant) -> void:
	(item.material as ShaderMaterial).set_shader_parameter(uniform, value)
