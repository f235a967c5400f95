class_name PersonArt
extends RefCounted
## People seen from the front, as the house is, with their feet at the origin. Centimetres.

## Each household's person: [skin, hair, top, legs or skirt, hat's colour, what marks them out].
const _PEOPLE := {
	"grandma": ["f8d3b4 ececf2 9c7bc8 7a5aa6 ececf2", "bun curls glasses skirt"],
	"cottage": ["f8d3b4 d9d4c8 b98b4a 5d5140 7f9460", "cap moustache"],
	"roses": ["f8d3b4 6b3f33 3f7f6b 2f5f50 f3dc8e", "brim bob glasses skirt"],
	"family": ["9a6540 2e2626 f2913d 35507a 4fb3a5", "curls band"],
	"corner": ["f8d3b4 8c8c8c 7b6a55 4f463a 8c8c8c", "bald glasses moustache"],
	"orchard": ["e3a877 c8582f 6fae58 4c93d9 e2513b", "long band apron"],
	"bungalow": ["b57a50 f1f1f1 27477a 1d3358 ffffff", "cap beard"],
	"villa": ["f8d3b4 f3dc8e ffffff 4fb3a5 ffffff", "bob glasses"],
	"pool": ["e3a877 5b2f3e f06fa0 f06fa0 ffffff", "long curls band skirt"],
	"manor": ["f8d3b4 c9c9d6 7a2f55 5e2242 7a2f55", "brim curls skirt"],
	"bakery": ["d9a06f 2e2626 f2e2c4 fff9e8 ffffff", "toque moustache apron"],
	"vicarage": ["f8d3b4 b9bcc4 33363f 33363f fff9e8", "bob brim collar skirt"],
	"studio": ["f3c9a6 2e2626 4aa3df f2c230 d6453d", "bob cap apron"],
	"boathouse": ["eab48c f1f1f1 35607a 4f463a f2c230", "brim beard"],
}
const SHOULDER := Vector2(21, -88)

const _HEAD := Vector2(0, -119)
const _INK := Color("26382b")


## A household that a tuning file adds borrows its looks from two of the others.
static func colors_of(household: String) -> PackedColorArray:
	return Climate.colors(_row(household, 1)[0])


static func figure(household: String, winter: bool) -> Sprite2D:
	var art := Sketch.new()
	var colors := colors_of(household)
	var has: PackedStringArray = _row(household, 97)[1].split(" ")
	art.oval(Vector2(4, 0), Vector2(30, 9), Color(Sketch.SHADE, 0.35))
	for side: float in [-1.0, 1.0]:
		var leg := colors[0] if "skirt" in has else colors[3]
		art.line([Vector2(side * 9, -50), Vector2(side * 9, -8)], leg, 9 if "skirt" in has else 15)
		art.oval(Vector2(side * 11, -3), Vector2(10, 5.5), Color("4a3226"))
	if "long" in has or "bob" in has:
		art.box(Rect2(-27, -136, 54, 56 if "long" in has else 38), colors[1], 16)
	art.box(Rect2(-23, -99, 46, 56), colors[2].darkened(0.25), 15)
	art.box(Rect2(-22, -98, 41, 53), colors[2], 14)
	if "skirt" in has or "apron" in has:
		art.polygon(
			[Vector2(-20, -58), Vector2(20, -58), Vector2(27, -22), Vector2(-27, -22)], colors[3]
		)
	if "apron" in has:
		art.box(Rect2(-12, -84, 24, 30), colors[3], 4)
	else:
		for button in 3:
			art.disc(Vector2(0, -85 + button * 10), 2, Palette.SUN)
	if winter or "collar" in has:
		art.box(Rect2(-15, -101, 30, 11), Color("d6453d") if winter else Color.WHITE, 5)
	_head(art, colors, has)
	_headgear(art, colors[4], has)
	return art.sprite(Rect2(-44, -178, 88, 192))


## It hangs from its origin.
static func arm(household: String) -> Sprite2D:
	var art := Sketch.new()
	var colors := colors_of(household)
	art.disc(Vector2(0, 38), 6.5, colors[0])
	art.line([Vector2.ZERO, Vector2(0, 28)], colors[2].darkened(0.15), 12)
	return art.sprite(Rect2(-10, -10, 20, 58))


static func umbrella(color: Color) -> Sprite2D:
	var art := Sketch.new()
	art.line([Vector2(30, -60), Vector2(12, -180)], _INK, 3)
	art.clip_to(Rect2(-60, -215, 140, 52))
	art.oval(Vector2(10, -163), Vector2(58, 42), color)
	art.oval(Vector2(10, -163), Vector2(24, 42), color.lightened(0.5))
	art.end_clip()
	return art.sprite(Rect2(-52, -210, 124, 156))


static func onlooker(art: Sketch, at: Vector2, shirt: Color) -> void:
	var skin: Color = art.pick(MowerArt.SKINS)
	art.oval(at + Vector2(4, 2), Vector2(22, 8), Color(Sketch.SHADE, 0.3))
	art.box(Rect2(at - Vector2(12, 22), Vector2(24, 23)), Color("35405a"), 5)
	art.box(Rect2(at - Vector2(17, 50), Vector2(34, 36)), art.vary(shirt), 11)
	if art.random.randf() < 0.3:
		for side: float in [-1.0, 1.0]:
			art.line([at + Vector2(side * 15, -42), at + Vector2(side * 24, -68)], skin, 7)
	art.disc(at - Vector2(0, 63), 15, Color(art.pick(["2e2626", "6b3f33", "e3c16f", "d9d4c8"])))
	art.disc(at - Vector2(0, 58), 12.5, skin)
	for side: float in [-1.0, 1.0]:
		art.disc(at + Vector2(side * 4.5, -58), 1.7, _INK)


static func _row(household: String, salt: int) -> Array:
	return _PEOPLE.get(household, _PEOPLE.values()[household.hash() / salt % _PEOPLE.size()])


static func _head(art: Sketch, colors: PackedColorArray, has: PackedStringArray) -> void:
	for curl in 7 if "curls" in has else 0:
		art.disc(_HEAD + Vector2.from_angle(-curl * PI / 6.0) * 21.0, 10, colors[1])
	if "bun" in has:
		art.disc(_HEAD - Vector2(0, 34), 10, colors[1].darkened(0.08))
	art.oval(_HEAD - Vector2(0, 3), Vector2(25, 12 if "bald" in has else 23), colors[1])
	art.oval(_HEAD + Vector2(0, 2), Vector2(21, 22 if "bald" in has else 19), colors[0])
	if "beard" in has:
		art.oval(_HEAD + Vector2(0, 17), Vector2(18, 12), colors[1])
	for side: float in [-1.0, 1.0]:
		art.disc(_HEAD + Vector2(side * 14, 8), 4, Color("f0706a", 0.35))
		art.disc(_HEAD + Vector2(side * 8, 1), 2.3, _INK)
		if "glasses" in has:
			art.ring(_HEAD + Vector2(side * 8, 1), 6.5, Color("8a4a3a"), 1.6)
	art.line([_HEAD + Vector2(-5, 12), _HEAD + Vector2(0, 14.5), _HEAD + Vector2(5, 12)], _INK, 1.6)
	if "moustache" in has:
		art.oval(_HEAD + Vector2(0, 9), Vector2(9, 3.2), colors[1].darkened(0.1))


static func _headgear(art: Sketch, color: Color, has: PackedStringArray) -> void:
	if "brim" in has:
		art.oval(_HEAD - Vector2(0, 16), Vector2(37, 8), color.darkened(0.12))
		art.box(Rect2(_HEAD - Vector2(19, 36), Vector2(38, 21)), color, 9)
		art.box(Rect2(_HEAD - Vector2(19, 23), Vector2(38, 5)), Color("d6453d"))
	elif "cap" in has:
		art.oval(_HEAD - Vector2(0, 20), Vector2(27, 12), color)
		art.oval(_HEAD - Vector2(0, 11), Vector2(22, 4.5), color.darkened(0.4))
	elif "toque" in has:
		art.box(Rect2(_HEAD - Vector2(19, 34), Vector2(38, 22)), color.darkened(0.08), 3)
		for puff in 3:
			art.disc(_HEAD + Vector2(puff * 14 - 14, -38), 12, color)
	elif "band" in has:
		art.line(
			[_HEAD + Vector2(-20, -11), _HEAD - Vector2(0, 19), _HEAD + Vector2(20, -11)], color, 6
		)
