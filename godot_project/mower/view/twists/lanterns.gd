extends TwistView

const _GLOW_CM := 190.0

var _marks: Array[GardenShape]
var _glows: Array[Sprite2D] = []
var _flames: Array[Sprite2D] = []


func _ready() -> void:
	_marks = garden.marked(&"lantern")
	var adding := CanvasItemMaterial.new()
	adding.blend_mode = CanvasItemMaterial.BLEND_MODE_ADD
	for mark in _marks:
		var glow := Sketch.new()
		for ring in 24:
			glow.disc(Vector2.ZERO, _GLOW_CM * (1.0 - ring / 25.0), Color("ff9a3c", 0.03))
		_glows.append(_place(glow.sprite(Rect2().grow(_GLOW_CM), 0.5), mark))
		_glows[-1].material = adding
		_place(_lantern(Color("59607a")), mark)
		_flames.append(_place(_lantern(Color("ffe28a")), mark))


func _process(_delta: float) -> void:
	for index in _marks.size():
		_flames[index].visible = index < twist.progress().x
		_glows[index].visible = _flames[index].visible


func destination() -> Vector2:
	var lit := twist.progress().x
	return Vector2(_marks[lit].centre) if lit < _marks.size() else Vector2.INF


func _lantern(paper: Color) -> Sprite2D:
	var art := Sketch.new()
	art.oval(Vector2.ZERO, Vector2(21, 24), paper.darkened(0.4))
	art.oval(Vector2.ZERO, Vector2(19, 22), paper)
	art.oval(Vector2.ZERO, Vector2(9, 22), paper.lightened(0.35))
	for y: float in [-27.0, 20.0]:
		art.box(Rect2(-10, y, 20, 7), Color("b5382e"), 2)
	return art.sprite(Rect2().grow(30))


func _place(sprite: Sprite2D, mark: GardenShape) -> Sprite2D:
	sprite.position = mark.centre
	add_child(sprite)
	return sprite
