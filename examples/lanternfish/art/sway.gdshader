shader_type canvas_item;

// The picture bends most at its top, and each copy keeps its own time.
varying float phase;

void vertex() {
	phase = MODEL_MATRIX[3].x;
}

void fragment() {
	float bend = sin(TIME * 1.1 + UV.y * 4.0 + phase) * 0.13 * (1.0 - UV.y);
	COLOR.a = texture(TEXTURE, UV + vec2(bend, 0.0)).a;
	COLOR.rgb = mix(vec3(0.13, 0.56, 0.48), vec3(0.03, 0.19, 0.27), UV.y);
}
