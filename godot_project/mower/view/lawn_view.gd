class_name LawnView
extends Node2D
## Shows the garden as one kept picture, repainted only where the grass changes.
##
## A frame then costs one texture read a pixel, which software rendering can bear.

## On a very wide screen, this much of each side of the picture is mirrored outwards.
const _MIRRORED_CM := 330.0
const _MIRRORINGS := 6
const _WIND_PER_SECOND := 0.14
## The deck hides the grass it has cut for longer than this, so there is no need to paint sooner.
const _PAINTING_SECONDS := 0.045

var windy := true

var _bounds := Rect2()
var _pixels_per_cm := 0.0
var _since_painting := 0.0
var _wind := 0.0
var _repaint_all := false
## Whether the renderer has yet to take the last painting. A minimised window draws nothing.
var _waiting := false

@onready var field: GrassField = %Field
@onready var _picture: SubViewport = $Picture


func _ready() -> void:
	RenderingServer.frame_post_draw.connect(_on_frame_drawn)


func _exit_tree() -> void:
	_skip_clearing(false)


func show_job(sim: MowSim, pixels_per_cm: float) -> void:
	_bounds = Scenery.bounds(sim.garden)
	var scenery := Scenery.bake(sim.garden, sim.hazards.fixed_shapes(), pixels_per_cm)
	_set_on(field, &"scenery", ImageTexture.create_from_image(scenery))
	_set_on(field, &"scenery_corner", _bounds.position)
	_set_on(field, &"scenery_size", _bounds.size)
	var short := Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
	short.fill(GrassField.SHORT)
	%Surroundings.texture = ImageTexture.create_from_image(short)
	%Surroundings.material = field.material
	%Surroundings.offset = _bounds.grow(10).position
	%Surroundings.region_rect = Rect2(Vector2.ZERO, _bounds.grow(10).size)
	%Neighbours.plant_around(sim.garden)
	field.read_all(sim.grass)
	match_screen(pixels_per_cm, false)


## Keeps the picture at the screen's own resolution. While the camera is [param close], it is then
## copied pixel for pixel, which is both sharper and cheaper than filtering.
func match_screen(pixels_per_cm: float, close: bool) -> void:
	var wanted := minf(pixels_per_cm, Scenery.MOST_PIXELS / _bounds.size.x)
	var exact := close and wanted == pixels_per_cm
	texture_filter = TEXTURE_FILTER_NEAREST if exact else TEXTURE_FILTER_LINEAR
	_skip_clearing(close and is_visible_in_tree())
	if wanted == _pixels_per_cm:
		return
	_pixels_per_cm = wanted
	_picture.size = (_bounds.size * wanted).floor()
	%Garden.scale = Vector2.ONE * wanted
	%Garden.position = (-_bounds.position * wanted).floor()
	field.mark_all_stale()
	_repaint_all = true
	_waiting = false
	queue_redraw()


func _process(delta: float) -> void:
	if windy:
		_wind = fmod(_wind + delta * _WIND_PER_SECOND, 1.0)
		_set_on(self, &"wind", _wind)
	_since_painting += delta
	var due := _repaint_all or _since_painting >= _PAINTING_SECONDS
	if due and not _waiting and field.paint_stale():
		%Surroundings.visible = _repaint_all
		%Neighbours.visible = _repaint_all
		_repaint_all = false
		_waiting = true
		_since_painting = 0.0
		_picture.render_target_update_mode = SubViewport.UPDATE_ONCE


func _draw() -> void:
	var picture := _picture.get_texture()
	var area: Rect2 = %Garden.transform.affine_inverse() * Rect2(Vector2.ZERO, _picture.size)
	draw_texture_rect(picture, area, false)
	var strip := Vector2(_MIRRORED_CM * _pixels_per_cm, _picture.size.y)
	for copy in _MIRRORINGS:
		var size := Vector2(_MIRRORED_CM * (1.0 if copy % 2 else -1.0), area.size.y)
		var left := area.position - Vector2(_MIRRORED_CM * (copy + 1), 0)
		var right := area.position + Vector2(area.size.x + _MIRRORED_CM * copy, 0)
		draw_texture_rect_region(picture, Rect2(left, size), Rect2(Vector2.ZERO, strip))
		var right_strip := Rect2(Vector2(_picture.size.x - strip.x, 0), strip)
		draw_texture_rect_region(picture, Rect2(right, size), right_strip)


## How strongly what is left glows, from 0 to 1.
func set_highlight(strength: float) -> void:
	_set_on(self, &"highlight", strength)


func set_markings(bold_tracks: bool, stripe_contrast: float) -> void:
	var wanted := Vector2(float(bold_tracks), stripe_contrast)
	if (field.material as ShaderMaterial).get_shader_parameter(&"markings") != wanted:
		_set_on(field, &"markings", wanted)
		field.mark_all_stale()


## Up close the picture covers the whole window, so clearing it first is wasted work.
func _skip_clearing(skip: bool) -> void:
	var mode := (
		RenderingServer.VIEWPORT_CLEAR_NEVER if skip else RenderingServer.VIEWPORT_CLEAR_ALWAYS
	)
	RenderingServer.viewport_set_clear_mode(get_viewport().get_viewport_rid(), mode)


func _on_frame_drawn() -> void:
	_waiting = false


func _set_on(item: CanvasItem, uniform: StringName, value: Variant) -> void:
	(item.material as ShaderMaterial).set_shader_parameter(uniform, value)
