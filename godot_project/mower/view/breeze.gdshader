shader_type canvas_item;
render_mode unshaded, blend_disabled;
// Shows the kept picture of the garden. Gusts and the highlight touch only standing grass, where
// the picture's alpha is 0. This runs on every pixel of every frame, so it must stay this small.

// The wind's phase, and how strongly what is left glows: both 0 to 1.
uniform float wind;
uniform float highlight;

varying float phase;
varying vec2 place;

void vertex() {
	phase = dot(VERTEX, vec2(0.0014, 0.0008)) - wind;
	place = UV;
}

void fragment() {
	// Reading COLOR or UV here would bring in the built-in paths for fonts and clipping.
	vec4 picture = texture(TEXTURE, place);
	float standing = 1.0 - picture.a;
	float gust = abs(fract(phase + picture.g * 0.5) - 0.5) * standing;
	float light = 1.0 + gust * gust * 0.9 - highlight * 0.3;
	COLOR = vec4(picture.rgb * light + vec3(0.72, 0.46, 0.08) * (highlight * standing), 1.0);
}
