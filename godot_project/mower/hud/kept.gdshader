shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;
// Shows the kept picture of the HUD, with one texture read a pixel.

varying vec2 place;

void vertex() {
	place = UV;
}

void fragment() {
	COLOR = texture(TEXTURE, place);
}
