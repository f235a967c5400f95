// Repaints a mower's picture: whatever is the colour of its deck becomes `paint`.
shader_type canvas_item;

// With an alpha of 0 the mower keeps its own colour.
uniform vec4 paint : source_color = vec4(0.0);

// A spot of bare deck, the same on every picture in art/mowers.
const vec2 DECK = vec2(0.524, 0.8);

varying vec4 light;

void vertex() {
	light = COLOR;
}

void fragment() {
	vec4 drawn = texture(TEXTURE, UV);
	float apart = distance(drawn.rgb, textureLod(TEXTURE, DECK, 0.0).rgb);
	float share = paint.a * (1.0 - smoothstep(0.04, 0.12, apart));
	COLOR = vec4(mix(drawn.rgb, paint.rgb, share), drawn.a) * light;
}
