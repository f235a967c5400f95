class_name Textures
extends RefCounted
## Turns rasterised sketches into textures.

const _GAP := 2.0


## With no dark fringe when it is filtered.
static func of(drawn: Image, mipmaps: bool = false) -> ImageTexture:
	drawn.fix_alpha_edges()
	if mipmaps:
		drawn.generate_mipmaps()
	return ImageTexture.create_from_image(drawn)


## Puts the sprites directly under [param parent] on one texture, so that one call draws them all.
static func share(parent: Node) -> void:
	var sprites := parent.get_children().filter(func(child: Node) -> bool: return child is Sprite2D)
	if sprites.is_empty():
		return
	var sizes := PackedVector2Array()
	for sprite: Sprite2D in sprites:
		sizes.append(sprite.texture.get_size() + Vector2.ONE * _GAP)
	var packed := Geometry2D.make_atlas(sizes)
	var sheet := Image.create_empty(packed.size.x, packed.size.y, false, Image.FORMAT_RGBA8)
	for index in sprites.size():
		var drawn: Image = sprites[index].texture.get_image()
		sheet.blit_rect(drawn, Rect2i(Vector2i.ZERO, drawn.get_size()), packed.points[index])
		sprites[index].region_rect = Rect2(packed.points[index], drawn.get_size())
	var texture := ImageTexture.create_from_image(sheet)
	for sprite: Sprite2D in sprites:
		sprite.texture = texture
		sprite.region_enabled = true
