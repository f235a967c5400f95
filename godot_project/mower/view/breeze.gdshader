shader_type canvas_item;
render_mode unshaded, blend_disabled;
// Shows the kept picture of the garden. Gusts and the highlight touch only standing grass, where
// the picture's alpha is 0.

// The wind's phase, and how strongly what is left glows: both 0 to 1.
uniform float wind;
uniform float highlight;

varying float phase;

void vertex() {
	phase = dot(VERTEX, vec2(0.0014, 0.0008)) - wind;
}

void fragment() {
	float standing = 1.0 - COLOR.a;
	float gust = (fract(phase + COLOR.g * 0.5) - 0.5) * standing;
	float light = mix(1.0 + gust * gust, 0.7, highlight);
	COLOR = vec4(COLOR.rgb * light + vec3(0.74, 0.49, 0.09) * highlight * standing, 1.0);
}
