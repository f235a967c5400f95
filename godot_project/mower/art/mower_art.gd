class_name MowerArt
extends RefCounted
## The person behind a tool, and what they hold it by, facing right, in centimetres.

## Each seat's mower, shirt and hat band.
const SEAT_COLORS: Array[Color] = [
	Color("e5483b"), Color("3d8fe0"), Color("f5b82e"), Color("b06ee0")
]
const SKINS: Array[Color] = [Color("eab48c"), Color("a86f48"), Color("f3c9a6"), Color("7d5236")]

## Each model's own paint, as the shed shows it.
const MODEL_COLORS := {
	"grandma": Color("e2513b"),
	"sprout": Color("86cb4f"),
	"meadowlark": Color("f6b42c"),
	"greenkeeper": Color("2b7a55"),
}

## Limbs, rods and the handle are drawn this long from their origin, to be stretched into place.
const SPAN_CM := 24.0


## The first seat has the company's own mower. The others keep their seats' colours.
static func paint_of(order: JobOrder, seat: int) -> Color:
	if seat > 0:
		return SEAT_COLORS[seat]
	return (
		Color(order.paint) if order.paint else MODEL_COLORS.get(order.mower.model, SEAT_COLORS[0])
	)


static func handle() -> Sprite2D:
	var art := Sketch.new()
	for side: float in [-1.0, 1.0]:
		art.box(Rect2(0, side * 15.0 - 1.7, SPAN_CM, 3.4), Color("3a3f47"))
		art.box(Rect2(0, side * 15.0 - 0.6, SPAN_CM, 1.2), ToolArt.STEEL)
	art.box(Rect2(SPAN_CM - 1.2, -16.7, 2.4, 33.4), ToolArt.DARK, 1)
	return art.sprite(Rect2(-2, -20, 30, 40), 3.0)


static func rod(color: Color, width: float) -> Sprite2D:
	var art := Sketch.new()
	art.box(Rect2(0, -width / 2.0, SPAN_CM, width), color)
	return art.sprite(Rect2(-2, -3, 28, 6))


static func leg() -> Sprite2D:
	var art := Sketch.new()
	art.oval(Vector2(SPAN_CM - 1.0, 0), Vector2(7.5, 5), Color("6b4226"))
	art.line([Vector2.ZERO, Vector2(SPAN_CM - 8.0, 0)], Color("35507a"), 11)
	return art.sprite(Rect2(-8, -8, 42, 16), 3.0)


static func arm(seat: int) -> Sprite2D:
	var art := Sketch.new()
	art.line([Vector2.ZERO, Vector2(SPAN_CM, 0)], SKINS[seat], 6)
	art.disc(Vector2(SPAN_CM, 0), 4.2, SKINS[seat].darkened(0.06))
	return art.sprite(Rect2(-6, -6, 36, 12), 3.0)


static func shoulders(shirt: Color) -> Sprite2D:
	var art := Sketch.new()
	art.oval(Vector2.ZERO, Vector2(12.5, 23), shirt.darkened(0.3))
	art.oval(Vector2(0.5, 0), Vector2(11, 21.5), shirt)
	for side: float in [-1.0, 1.0]:
		art.line([Vector2(1, side * 18), Vector2(9, side * 19)], shirt.darkened(0.08), 10)
		art.line([Vector2(-9, side * 9), Vector2(8, side * 12)], Color("35507a"), 4)
	return art.sprite(Rect2(-16, -28, 34, 56), 3.0)


## With no deck, it is the person's alone.
static func shadow(deck_cm: int, person_x: float) -> Sprite2D:
	var art := Sketch.new()
	var half := deck_cm / 2.0
	var deck := Rect2(-half - 10, -half - 3, deck_cm + 13, deck_cm + 6)
	for layer in 5:
		var color := Color(Sketch.SHADE, 0.085)
		if deck_cm:
			art.box(deck.grow(4 - layer * 1.8), color, 16)
			art.box(Rect2(-half - 36, -13, 30, 26).grow(3 - layer * 1.8), color, 8)
		art.oval(Vector2(person_x, 0), Vector2(22, 28) - Vector2.ONE * layer * 2.2, color)
	return art.sprite(Rect2(-140, -52, 196, 104).grow(maxf(ceilf(half) - 40, 0)), 1.0)
