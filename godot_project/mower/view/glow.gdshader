shader_type canvas_item;
render_mode unshaded, blend_disabled;
// Takes breeze.gdshader's place while the standing grass glows.

// From 0 to 1.
uniform float highlight;

varying vec2 place;

void vertex() {
	place = UV;
}

void fragment() {
	vec4 picture = texture(TEXTURE, place);
	vec3 glow = vec3(0.74, 0.49, 0.09) * highlight;
	COLOR = vec4(picture.rgb * (1.0 - highlight * 0.3) + glow * (1.0 - picture.a), 1.0);
}
