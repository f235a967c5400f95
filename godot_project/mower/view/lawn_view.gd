class_name LawnView
extends Node2D
## Shows the garden as a kept picture, repainted only where the grass changes.
##
## There is one for each of the camera's two distances, at the screen's own resolution. A frame
## then costs one unfiltered texture read a pixel, which software rendering can bear.

## On a very wide screen, this much of each side of the picture is mirrored outwards.
const _MIRRORED_CM := 330.0
const _MIRRORINGS := 6
const _WIND_PER_SECOND := 0.14
## The deck hides the grass it has cut for longer than this, so there is no need to paint sooner.
const _PAINTING_SECONDS := 0.045

var windy := true
## The garden as it was first painted.
var before: GardenPicture

var _near: GardenPicture
var _far: GardenPicture
var _shown: GardenPicture
var _bounds := Rect2()
var _since_painting := 0.0
var _wind := 0.0
var _gustiness := 1.0
var _repaint_all := false
var _ever_painted := false
## Whether the renderer has yet to take the last painting. A minimised window draws nothing.
var _waiting := false

@onready var field: GrassField = %Field


func _ready() -> void:
	RenderingServer.frame_post_draw.connect(_on_frame_drawn)
	_near = GardenPicture.new($Painters.world_2d)
	_far = GardenPicture.new($Painters.world_2d)
	before = GardenPicture.new($Painters.world_2d)
	for picture: GardenPicture in [_near, _far, before]:
		add_child(picture)


func _exit_tree() -> void:
	_skip_clearing(false)


func show_job(sim: MowSim, grounds: Grounds, camera: JobCamera) -> void:
	_bounds = grounds.view
	var scenery := Scenery.bake(grounds, sim.hazards.fixed_shapes(), camera.pixels_per_cm())
	_set_on(field, &"scenery", ImageTexture.create_from_image(scenery))
	_set_on(field, &"scenery_corner", _bounds.position)
	_set_on(field, &"scenery_size", _bounds.size)
	var turf := Scenery.bake_turf(grounds, camera.pixels_per_cm())
	_set_on(field, &"turf", ImageTexture.create_from_image(turf))
	_set_on(field, &"yard_size", grounds.yard.size)
	_set_climate(grounds.climate)
	var short := Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
	short.fill(GrassField.SHORT)
	%Surroundings.texture = ImageTexture.create_from_image(short)
	%Surroundings.material = field.material
	%Surroundings.offset = _bounds.grow(10).position
	%Surroundings.region_rect = Rect2(Vector2.ZERO, _bounds.grow(10).size)
	%Neighbours.plant_around(grounds)
	field.read_all(sim.grass)
	before.fit(_bounds, camera.pixels_per_cm_from_afar())
	match_screen(camera)


## While the camera rests at either distance, that picture is copied pixel for pixel, which is both
## sharper and cheaper than filtering.
func match_screen(camera: JobCamera) -> void:
	var wanted := minf(camera.pixels_per_cm(), Scenery.MOST_PIXELS / _bounds.size.x)
	var exact := camera.is_far() or (camera.is_close() and wanted == camera.pixels_per_cm())
	texture_filter = TEXTURE_FILTER_NEAREST if exact else TEXTURE_FILTER_LINEAR
	var seen := get_canvas_transform().affine_inverse() * get_viewport_rect()
	var drawn := _bounds.grow_individual(_MIRRORED_CM * _MIRRORINGS, 0, _MIRRORED_CM * _MIRRORINGS, 0)
	_skip_clearing(drawn.encloses(seen) and is_visible_in_tree())
	var blanked := [_near.fit(_bounds, wanted), _far.fit(_bounds, camera.pixels_per_cm_from_afar())]
	if true in blanked:
		field.mark_all_stale()
		_repaint_all = true
		_waiting = false
	var picture := _far if camera.is_far() else _near
	if true in blanked or picture != _shown:
		_shown = picture
		queue_redraw()


func _process(delta: float) -> void:
	if windy:
		_wind = fmod(_wind + delta * _WIND_PER_SECOND * _gustiness, 1.0)
		_set_on(self, &"wind", _wind)
	_since_painting += delta
	var due := _repaint_all or _since_painting >= _PAINTING_SECONDS
	if due and not _waiting and field.paint_stale():
		%Surroundings.visible = _repaint_all
		%Neighbours.visible = _repaint_all
		_repaint_all = false
		_waiting = true
		_since_painting = 0.0
		_near.paint()
		_far.paint()
		if not _ever_painted:
			before.paint()
		_ever_painted = true


func _draw() -> void:
	if not _shown:
		return
	var picture := _shown.get_texture()
	var area := _shown.area
	draw_texture_rect(picture, area, false)
	var strip := Vector2(_MIRRORED_CM * _shown.pixels_per_cm, _shown.size.y)
	for copy in _MIRRORINGS:
		var size := Vector2(_MIRRORED_CM * (1.0 if copy % 2 else -1.0), area.size.y)
		var left := area.position - Vector2(_MIRRORED_CM * (copy + 1), 0)
		var right := area.position + Vector2(area.size.x + _MIRRORED_CM * copy, 0)
		draw_texture_rect_region(picture, Rect2(left, size), Rect2(Vector2.ZERO, strip))
		var right_strip := Rect2(Vector2(_shown.size.x - strip.x, 0), strip)
		draw_texture_rect_region(picture, Rect2(right, size), right_strip)


## How strongly what is left glows, from 0 to 1.
func set_highlight(strength: float) -> void:
	_set_on(self, &"highlight", strength)


func set_markings(bold_tracks: bool, stripe_contrast: float) -> void:
	var wanted := Vector2(float(bold_tracks), stripe_contrast)
	if (field.material as ShaderMaterial).get_shader_parameter(&"markings") != wanted:
		_set_on(field, &"markings", wanted)
		field.mark_all_stale()


func _set_climate(climate: Climate) -> void:
	_set_on(field, &"grass", climate.grass)
	_set_on(field, &"light", climate.light)
	_set_on(field, &"haze", climate.haze)
	%Neighbours.modulate = climate.light
	_gustiness = 4.0 if climate.weather == "windy" else 1.0


## When the picture covers the whole window, clearing it first is wasted work.
func _skip_clearing(skip: bool) -> void:
	var mode := (
		RenderingServer.VIEWPORT_CLEAR_NEVER if skip else RenderingServer.VIEWPORT_CLEAR_ALWAYS
	)
	RenderingServer.viewport_set_clear_mode(get_viewport().get_viewport_rid(), mode)


func _on_frame_drawn() -> void:
	_waiting = false


func _set_on(item: CanvasItem, uniform: StringName, value: Variant) -> void:
	(item.material as ShaderMaterial).set_shader_parameter(uniform, value)
