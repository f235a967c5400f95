shader_type canvas_item;
render_mode unshaded, blend_disabled;
// Shows the kept picture of the garden. Gusts touch only standing grass, where the picture's alpha
// is 0. This runs on every pixel of every frame, so it must stay this small.

// The wind's phase, from 0 to 1.
uniform float wind;

varying float phase;
varying vec2 place;

void vertex() {
	phase = dot(VERTEX, vec2(0.0014, 0.0008)) - wind;
	place = UV;
}

void fragment() {
	// Reading COLOR or UV here would bring in the built-in paths for fonts and clipping.
	vec4 picture = texture(TEXTURE, place);
	float gust = (fract(phase + picture.g * 0.5) - 0.5) * (1.0 - picture.a);
	COLOR = vec4(picture.rgb * (1.0 + gust * gust), 1.0);
}
