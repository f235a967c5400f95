shader_type canvas_item;

// 0 on the first dive, 1 on the last.
uniform float depth : hint_range(0, 1) = 0.0;

void fragment() {
	vec3 above = mix(vec3(0.07, 0.47, 0.58), vec3(0.11, 0.13, 0.36), depth);
	vec3 below = mix(vec3(0.02, 0.11, 0.25), vec3(0.02, 0.02, 0.09), depth);
	float across = (UV.x - 0.3) / (UV.y + 1.3);
	float rays = sin(across * 41.0 + TIME * 0.4) * sin(across * 17.0 - TIME * 0.27);
	float light = smoothstep(0.1, 1.0, rays) * pow(1.0 - UV.y, 1.6) * (0.16 - 0.1 * depth);
	COLOR = vec4(mix(above, below, pow(UV.y, 0.8)) + light * vec3(0.7, 1.0, 0.9), 1.0);
}
