shader_type canvas_item;
render_mode unshaded;
// Moves a mesh of quads as rain, snow or leaves. All four corners of a quad come in at one place,
// in a square of side 1, which is the quad's seed. Each life starts somewhere new.

uniform float lives;
uniform vec2 screen;
uniform vec2 size;
// How far the quickest go in a life, and how far off that line any may head, in radians.
uniform vec2 travel;
uniform float spread;
// The most radians that one turns in a life. With none, it points the way it goes.
uniform float spin;

varying vec4 tint;
varying vec2 place;

vec2 turned(vec2 point, float angle) {
	return point * cos(angle) + vec2(-point.y, point.x) * sin(angle);
}

void vertex() {
	float age = fract(lives + VERTEX.x);
	vec4 chance = fract(sin(VERTEX.y * 91.7 + floor(lives + VERTEX.x) + vec4(1, 2, 3, 4)) * 4375.85);
	vec2 way = turned(travel, (chance.z * 2.0 - 1.0) * spread) * (0.7 + chance.w * 0.3);
	vec2 middle = screen * 0.5 + (chance.xy - 0.5) * (screen + abs(travel) * 0.4) + way * (age - 0.45);
	float angle = atan(-way.x, way.y) + spin * (VERTEX.y * age + chance.z);
	VERTEX = middle + turned((UV - 0.5) * size, angle);
	tint = vec4(COLOR.rgb, COLOR.a * min(min(age, 1.0 - age) * 3.0, 1.0));
	place = UV;
}

void fragment() {
	COLOR = texture(TEXTURE, place) * tint;
}
