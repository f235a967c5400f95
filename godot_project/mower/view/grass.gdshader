shader_type canvas_item;
render_mode unshaded, blend_disabled;
// Paints blades of grass from the height field, under the baked scenery. The alpha it writes falls
// to 0 on grass that is still to be mown, for breeze.gdshader.
// TEXTURE is a tile of the field, a texel a cell. Red: height, or 0 where the turf is hidden.
// Green: which way the stripe lies, or lay last time. Blue: still standing. Alpha: falls from 1 in
// a wheel's track, in a scuff (with no red) and on rank growth (with blue), to 0 if it is no lawn.

const float BLADE_TILES_PER_CM = 0.0026;
const float CELLS_PER_CM = 0.2;

uniform sampler2D blades : repeat_enable, filter_linear;
uniform sampler2D scenery : repeat_disable, filter_linear;
uniform vec2 scenery_corner;
uniform vec2 scenery_size;
// What mowing uncovers, and the blooms on rank growth. It covers the yard.
uniform sampler2D turf : repeat_disable, filter_linear, hint_default_transparent;
uniform vec2 yard_size;
// How boldly wheel tracks show, from 0 to 1, and the stripes' contrast.
uniform vec2 markings = vec2(0.0, 1.0);
// As Climate has them.
uniform vec4 grass[6];
uniform vec4 light;
uniform vec4 haze;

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
	vec2 in_yard = world / yard_size;
	vec4 under = texture(turf, in_yard) * float(in_yard == clamp(in_yard, 0.0, 1.0));
	float bared = clamp(1.0 - field.r * 12.0, 0.0, 1.0);
	float marked = 1.0 - field.a;

	float sheen = 0.5 + (field.g - 0.5) * 1.6 * markings.y;
	vec3 mown = mix(grass[0].rgb, grass[1].rgb, sheen);
	mown = mix(mown, mix(mown * 0.88, vec3(1.0, 0.97, 0.72), markings.x * 0.5), marked);
	mown = mix(mown, under.rgb, under.a * (1.0 - bared));
	mown = mix(mown, vec3(0.48, 0.35, 0.2), marked * bared * 0.85) * (0.9 + blade.b * 0.2);
	mown *= 1.0 - shaded * vec3(0.36, 0.28, 0.2);

	float rank = clamp(marked * 3.0 - 1.5, 0.0, 1.0);
	float wild = clamp(marked * 5.0 - 4.0, 0.0, 1.0);
	float thick = clamp(field.r * 2.2 - 0.9, 0.0, 1.0);
	vec3 tip = mix(mix(grass[2].rgb, grass[3].rgb, thick), vec3(0.93, 0.83, 0.45), rank);
	vec3 tall = mix(grass[4].rgb, tip, blade.r * 1.25);
	tall *= 1.0 + (field.g - 0.5) * 0.36 * markings.y;
	float flattened = clamp(1.5 - field.r * 3.6, 0.0, 0.7);
	tall = mix(tall, mix(grass[0].rgb, vec3(0.5, 0.58, 0.5), 0.5) + blade.r * 0.12, flattened);
	vec3 daisy = grass[5].rgb - clamp(blade.g * 4.0 - 3.0, 0.0, 1.0) * vec3(0.0, 0.2, 0.75);
	tall = mix(tall, daisy, clamp(blade.r * 8.0 - 6.6, 0.0, 1.0));
	tall = mix(tall, under.rgb, wild * step(0.9, under.a));

	vec4 over = texture(scenery, (world - scenery_corner) / scenery_size);
	float in_view = clamp((1.0 - over.a) * 2.5, 0.0, 1.0);
	vec3 color = mix(mix(mown, tall, standing), over.rgb, over.a);
	COLOR = vec4(mix(color, haze.rgb, haze.a) * light.rgb, 1.0 - standing * in_view * (1.0 - wild));
}
