class_name Textures
extends RefCounted
## Turns a rasterised sketch into a texture with no dark fringe.


static func of(drawn: Image, mipmaps: bool = false) -> ImageTexture:
	drawn.fix_alpha_edges()
	if mipmaps:
		drawn.generate_mipmaps()
	return ImageTexture.create_from_image(drawn)
