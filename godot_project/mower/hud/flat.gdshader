shader_type canvas_item;
render_mode unshaded;
// Plain colour for the HUD's panels. It spares software rendering a texture read on every pixel.

varying vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	COLOR = tint;
}
