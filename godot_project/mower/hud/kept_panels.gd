class_name KeptPanels
extends Node2D
## Shows another layer's panels as a picture, painted again only when one of them changes.
##
## Software rendering takes longer over the HUD's boxes and letters than over the whole garden.

const _SHOWING := preload("res://godot_project/mower/hud/kept.gdshader")
## Letters' outlines reach this far outside a panel.
const _MARGIN := 4.0

var _screen: Control
var _picture := SubViewport.new()


func _init() -> void:
	material = ShaderMaterial.new()
	material.shader = _SHOWING
	texture_filter = TEXTURE_FILTER_NEAREST
	_picture.disable_3d = true
	_picture.transparent_bg = true
	add_child(_picture)


func _ready() -> void:
	get_viewport().size_changed.connect(repaint)


## Takes over drawing [param layer], whose panels are the children of [param screen]. Call it before
## the layer enters the tree: Godot logs an error for one that changes viewport there.
func keep(layer: CanvasLayer, screen: Control) -> void:
	_screen = screen
	layer.custom_viewport = _picture
	_watch(screen)


## Only needed after a change that is no redraw, such as to a panel's [member CanvasItem.modulate].
func repaint() -> void:
	_picture.render_target_update_mode = SubViewport.UPDATE_ONCE
	queue_redraw()


func _draw() -> void:
	var to_pixels := get_viewport().get_stretch_transform()
	_picture.size = (to_pixels * get_viewport_rect().size).round()
	_picture.global_canvas_transform = to_pixels
	draw_set_transform_matrix(to_pixels.affine_inverse())
	for area in _areas(to_pixels):
		draw_texture_rect_region(_picture.get_texture(), area, area, Color.WHITE, false, false)


## In whole pixels, and apart, so that no soft edge is drawn twice.
func _areas(to_pixels: Transform2D) -> Array[Rect2i]:
	var areas: Array[Rect2i] = []
	for panel: Control in _screen.get_children():
		if not panel.visible:
			continue
		var area := Rect2i(to_pixels * panel.get_rect().grow(_MARGIN))
		var index := 0
		while index < areas.size():
			if areas[index].intersects(area):
				area = area.merge(areas.pop_at(index))
				index = 0
			else:
				index += 1
		areas.append(area.intersection(Rect2i(Vector2i.ZERO, _picture.size)))
	return areas


func _watch(node: Node) -> void:
	if node is not CanvasItem or node.draw.is_connected(repaint):
		return
	for changed: Signal in [node.draw, node.hidden, node.item_rect_changed, node.tree_exiting]:
		changed.connect(repaint)
	node.child_entered_tree.connect(_watch)
	for child in node.get_children():
		_watch(child)
