shader_type canvas_item;
render_mode unshaded, blend_disabled;
// The lawn and the baked scenery in one pass of four texture reads: software rendering can bear it.
// TEXTURE is a tile of the field, a texel a cell. Red: height. Green: which way the stripe lies.
// Blue: still standing. Alpha: falls from 1 in a wheel's track.

uniform sampler2D blades : repeat_enable, filter_linear;
uniform sampler2D scenery : repeat_disable, filter_linear;
uniform vec4 scenery_rect;
uniform float blades_per_cm = 0.0026;
// The wind's phase. It stands still under reduced motion.
uniform float wind;
// How strongly what is left glows, and how boldly wheel tracks show: 0 to 1.
uniform float highlight;
uniform float tracks;
uniform float stripe_contrast = 1.0;

varying vec2 world;
varying vec2 scenery_uv;

void vertex() {
	world = VERTEX;
	scenery_uv = (VERTEX - scenery_rect.xy) / scenery_rect.zw;
}

void fragment() {
	vec2 per_cm = TEXTURE_PIXEL_SIZE * 0.2;
	vec4 sunward = texture(TEXTURE, UV - vec2(4.0, 4.0) * per_cm);
	float gust = abs(fract(dot(world, vec2(0.0016, 0.0009)) - wind + sunward.r) - 0.5) * 2.0;
	gust = gust * gust * (3.0 - 2.0 * gust) * sunward.b;
	vec3 blade = texture(blades, vec2(world.x - gust * 2.6, world.y) * blades_per_cm).rgb;
	// Each blade reads the field at its own root, so the cut's edge is made of whole blades.
	vec4 field = texture(TEXTURE, UV + vec2(blade.b * 3.0 - 2.5, blade.g * 10.0 - 3.0) * per_cm);
	float standing = clamp(field.b * 4.0 - 1.5, 0.0, 1.0);

	vec3 mown = mix(vec3(0.345, 0.62, 0.235), vec3(0.56, 0.78, 0.31), 0.5 + (field.g - 0.5) * stripe_contrast);
	mown *= 0.9 + blade.b * 0.2;
	mown = mix(mown, mix(mown * 0.88, vec3(1.0, 0.97, 0.72), tracks * 0.5), 1.0 - field.a);
	mown *= 1.0 - sunward.b * vec3(0.36, 0.28, 0.2);

	vec3 tip = mix(vec3(0.66, 0.82, 0.36), vec3(0.36, 0.66, 0.27), clamp(field.r * 2.2 - 0.9, 0.0, 1.0));
	vec3 tall = mix(vec3(0.08, 0.29, 0.17), tip, blade.r * (1.25 + gust * 0.13));
	float flattened = clamp(1.5 - field.r * 3.6, 0.0, 0.7);
	tall = mix(tall, vec3(0.42, 0.6, 0.36) + blade.r * 0.12, flattened);
	float daisy = clamp(blade.r * 8.0 - 6.6, 0.0, 1.0);
	vec3 petal = vec3(1.0, 0.97, 0.92) - clamp(blade.g * 4.0 - 3.0, 0.0, 1.0) * vec3(0.0, 0.2, 0.75);
	tall = mix(tall, petal, daisy);
	tall = mix(tall, vec3(1.0, 0.86, 0.3) * (0.8 + blade.r * 0.5), highlight);

	vec3 grass = mix(mown * (1.0 - highlight * 0.35), tall, standing);
	vec4 over = texture(scenery, scenery_uv);
	COLOR = vec4(mix(grass, over.rgb, over.a), 1.0);
}
