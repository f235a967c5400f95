class_name PlantArt
extends RefCounted
## Bushes, flowers, vegetables and tree crowns, lit from the top left.

const LEAVES: Array[Color] = [Color("2f7a45"), Color("3d8a44"), Color("2b6e52"), Color("57963c")]

const _SUNLIGHT := Color("d5ee7a")


static func bush(art: Sketch, at: Vector2, radius: float, leaf: Color, fine: bool = true) -> void:
	var sunlit := _SUNLIGHT if leaf.g > leaf.r else Color.WHITE
	art.disc(at + Vector2(0.16, 0.22) * radius, radius * 1.04, Color(Sketch.SHADE, 0.25))
	art.disc(at, radius * 0.85, leaf.darkened(0.36))
	var lobes := 9 + int(radius / 12.0)
	for lobe in lobes:
		var out := Vector2.from_angle(lobe * TAU / lobes + at.x)
		var size := radius * art.random.randf_range(0.24, 0.34)
		art.disc(at + out * radius * 0.72, size, leaf.darkened(0.24 + 0.1 * (out.x + out.y)))
	for layer in 3:
		var middle := at - Vector2(0.08, 0.1) * radius * (layer + 0.6)
		for clump in 7 - layer:
			var spot := art.near(middle, radius * (0.52 - layer * 0.1))
			var color := art.vary(leaf.lerp(sunlit, layer * 0.13 - 0.03), 0.04)
			art.disc(spot, radius * (0.3 - layer * 0.06), color)
	var size := Vector2(2.0, 1.0) * clampf(radius * 0.07, 1.8, 3.6)
	for index in int(radius * radius / 55.0) if fine else int(radius / 5.0):
		var spot := art.near(at, radius * 0.92)
		var light := 0.2 - (spot - at).dot(Vector2(0.2, 0.24)) / radius
		art.oval(spot, size, art.vary(leaf.lerp(sunlit, light)), art.random.randf() * PI)


static func blossom(art: Sketch, at: Vector2, radius: float, color: Color) -> void:
	art.disc(at + Vector2(1, 1.5), radius, Color(Sketch.SHADE, 0.25))
	var petals := PackedVector2Array()
	for petal in 5:
		petals.append(at + Vector2.from_angle(petal * TAU / 5.0 + at.x) * radius * 0.6)
	art.discs(petals, radius * 0.5, color)
	art.disc(at, radius * 0.32, Color("f5a623") if color.b > 0.5 else Color("7a4420"))


static func rosette(art: Sketch, at: Vector2, radius: float, leaf: Color) -> void:
	art.disc(at + Vector2(2, 3), radius * 0.9, Color(Sketch.SHADE, 0.25))
	for tier: float in [1.0, 0.6]:
		for index in 7:
			var angle := index * TAU / 7.0 + at.x + tier
			var color := art.vary(leaf.lerp(_SUNLIGHT, (1.0 - tier) * 0.7))
			var middle := at + Vector2.from_angle(angle) * radius * tier * 0.55
			art.oval(middle, Vector2(0.52, 0.27) * radius * tier, color, angle)


static func flowers(art: Sketch, at: Vector2, color: Color) -> void:
	rosette(art, at, art.random.randf_range(16, 21), art.pick(LEAVES))
	for index in art.random.randi_range(4, 5):
		blossom(art, art.near(at, 15), art.random.randf_range(6.0, 8.0), art.vary(color))


## Lupins, foxgloves and the like.
static func spires(art: Sketch, at: Vector2, color: Color) -> void:
	rosette(art, at, 20, LEAVES[2])
	for spire in 3:
		var foot := art.near(at + Vector2(spire * 11 - 11, 4), 5)
		art.oval(foot - Vector2(-1, 13), Vector2(6, 18), color.darkened(0.3))
		var bells := PackedVector2Array()
		for bell in 8:
			bells.append(foot + Vector2((bell % 2 - 0.5) * (7.0 - bell * 0.8), -bell * 4.2))
		art.discs(bells, 3.4, art.vary(color, 0.12))


## A low mound that is covered in tiny flowers.
static func cushion(art: Sketch, at: Vector2, color: Color) -> void:
	art.disc(at + Vector2(2, 4), 21, Color(Sketch.SHADE, 0.3))
	art.disc(at, 20, LEAVES[3].lerp(color, 0.35))
	for tone: Color in [color.darkened(0.14), color.lightened(0.15)]:
		var florets := PackedVector2Array()
		for floret in 16:
			florets.append(art.near(at, 19))
		art.discs(florets, 3.6, tone)


static func tussock(art: Sketch, at: Vector2, color: Color) -> void:
	art.oval(at + Vector2(2, 4), Vector2(22, 15), Color(Sketch.SHADE, 0.3))
	for blade in 11:
		var out := Vector2.UP.rotated(art.random.randf_range(-1.1, 1.1))
		var tone := color.darkened(0.38 - blade * 0.04)
		art.oval(at + out * 14.0 + Vector2(0, 8), Vector2(21, 3.4), tone, out.angle())


static func roses(art: Sketch, at: Vector2, color: Color) -> void:
	bush(art, at, 26, LEAVES[2], false)
	var heads := PackedVector2Array()
	for index in 7:
		heads.append(at + Vector2.from_angle(index * 2.4 + at.y) * sqrt(index) * 8.4)
	art.discs(Transform2D(0.0, Vector2.ONE) * heads, 7.4, color.darkened(0.35))
	for whorl in 4:
		art.discs(heads, 6.6 - whorl * 1.5, color.darkened(0.18) if whorl % 2 else color)


static func lavender(art: Sketch, at: Vector2, spikes: Color) -> void:
	art.disc(at + Vector2(3, 4), 23, Color(Sketch.SHADE, 0.25))
	art.disc(at, 20, Color("5f8570"))
	for index in 24:
		var spot := art.near(at, 22)
		art.oval(spot, Vector2(8, 3), art.vary(spikes, 0.25), (spot - at).angle())


static func crown(art: Sketch, at: Vector2, radius: float, leaf: Color, fruit: Color) -> void:
	for bough in 7:
		var out := Vector2.from_angle(bough * TAU / 7.0 + 0.8)
		var color := leaf.darkened(0.06 + 0.07 * (out.x + out.y))
		bush(art, at + out * radius * 0.55, radius * art.random.randf_range(0.4, 0.48), color)
	bush(art, at - Vector2(0.08, 0.1) * radius, radius * 0.58, leaf.lightened(0.08))
	for index in 24 if fruit.a > 0.0 else 0:
		var spot := at + Vector2.from_angle(index * 2.4) * radius * 0.88 * sqrt((index + 1) / 24.0)
		spot = art.near(spot, 8)
		art.disc(spot + Vector2(1, 1.5), 7.4, Color(Sketch.SHADE, 0.35))
		art.disc(spot, 7, art.vary(fruit))
		art.disc(spot - Vector2(1.5, 1.5), 1.6, Color(1, 1, 1, 0.55))


## A tree as the season has it. [param which] tells one tree from the next.
static func tree(
	art: Sketch, radius: float, summer: Color, fruit: Color, climate: Climate, which: int
) -> void:
	if climate.season != "winter":
		crown(art, Vector2.ZERO, radius, climate.foliage(summer, which), fruit)
		return
	for bough in 7:
		_branch(
			art, Vector2.ZERO, Vector2.from_angle(bough * TAU / 7.0 + which) * radius * 0.42, 9.0
		)


static func _branch(art: Sketch, from: Vector2, run: Vector2, width: float) -> void:
	art.line([from, from + run], Color("5d4634"), width)
	art.line([from - Vector2.ONE, from + run - Vector2.ONE], Color("dfe6e8"), width * 0.35)
	for side: float in [-1.0, 1.0] if width > 2.5 else []:
		var fork := run.rotated(side * art.random.randf_range(0.25, 0.6)) * 0.66
		_branch(art, from + run, fork, width * 0.6)
