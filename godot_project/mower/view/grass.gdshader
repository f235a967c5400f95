shader_type canvas_item;
render_mode unshaded, blend_disabled;
// Paints blades of grass from the height field, under the baked scenery. The alpha it writes falls
// to 0 on standing grass, for breeze.gdshader.
// TEXTURE is a tile of the field, a texel a cell. Red: height. Green: which way the stripe lies.
// Blue: still standing. Alpha: falls from 1 in a wheel's track.

const float BLADE_TILES_PER_CM = 0.0026;
const float CELLS_PER_CM = 0.2;

uniform sampler2D blades : repeat_enable, filter_linear;
uniform sampler2D scenery : repeat_disable, filter_linear;
uniform vec2 scenery_corner;
uniform vec2 scenery_size;
// How boldly wheel tracks show, from 0 to 1, and the stripes' contrast.
uniform vec2 markings = vec2(0.0, 1.0);

varying vec2 world;

void vertex() {
	world = VERTEX;
}

void fragment() {
	vec2 per_cm = TEXTURE_PIXEL_SIZE * CELLS_PER_CM;
	vec3 blade = texture(blades, world * BLADE_TILES_PER_CM).rgb;
	// Each blade reads the field at its own root, so the cut's edge is made of whole blades.
	vec4 field = texture(TEXTURE, UV + vec2(blade.b * 3.0 - 1.5, blade.g * 10.0 - 3.0) * per_cm);
	float standing = clamp(field.b * 4.0 - 1.5, 0.0, 1.0);
	float shaded = texture(TEXTURE, UV - vec2(4.0, 5.0) * per_cm).b;

	float sheen = 0.5 + (field.g - 0.5) * markings.y;
	vec3 mown = mix(vec3(0.345, 0.62, 0.235), vec3(0.56, 0.78, 0.31), sheen) * (0.9 + blade.b * 0.2);
	mown = mix(mown, mix(mown * 0.88, vec3(1.0, 0.97, 0.72), markings.x * 0.5), 1.0 - field.a);
	mown *= 1.0 - shaded * vec3(0.36, 0.28, 0.2);

	float thick = clamp(field.r * 2.2 - 0.9, 0.0, 1.0);
	vec3 tip = mix(vec3(0.66, 0.82, 0.36), vec3(0.36, 0.66, 0.27), thick);
	vec3 tall = mix(vec3(0.08, 0.29, 0.17), tip, blade.r * 1.25);
	float flattened = clamp(1.5 - field.r * 3.6, 0.0, 0.7);
	tall = mix(tall, vec3(0.42, 0.6, 0.36) + blade.r * 0.12, flattened);
	vec3 daisy = vec3(1.0, 0.97, 0.92) - clamp(blade.g * 4.0 - 3.0, 0.0, 1.0) * vec3(0.0, 0.2, 0.75);
	tall = mix(tall, daisy, clamp(blade.r * 8.0 - 6.6, 0.0, 1.0));

	vec4 over = texture(scenery, (world - scenery_corner) / scenery_size);
	float in_view = clamp((1.0 - over.a) * 2.5, 0.0, 1.0);
	COLOR = vec4(mix(mix(mown, tall, standing), over.rgb, over.a), 1.0 - standing * in_view);
}
