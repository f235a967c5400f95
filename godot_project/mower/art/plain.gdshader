shader_type canvas_item;
render_mode unshaded;
// A tinted texture and no more. The built-in shader has paths for fonts, clipping and lights, and
// software rendering pays for all of them on every pixel.

varying vec4 tint;
varying vec2 place;

void vertex() {
	tint = COLOR;
	place = UV;
}

void fragment() {
	COLOR = texture(TEXTURE, place) * tint;
}
