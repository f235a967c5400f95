class_name Bursts
extends Node2D
## The short showers of glass, sparks, water and petals that mark events.

## For each event: [two colours, particles, speed, seconds, size].
const _LOOKS := {
	MowEvent.Kind.BLADE_HIT: ["fff3b0", "ff9a2e", 18, 320.0, 0.3, 3.0],
	MowEvent.Kind.WINDOW_BROKEN: ["ffffff", "8fd0f0", 46, 240.0, 0.9, 6.0],
	MowEvent.Kind.CAR_DENTED: ["ffffff", "c9ced6", 14, 200.0, 0.4, 4.0],
	MowEvent.Kind.HOSE_CUT: ["ffffff", "5cc0ee", 80, 190.0, 1.3, 4.0],
	MowEvent.Kind.SPRINKLER_CUT: ["ffffff", "5cc0ee", 80, 190.0, 1.3, 4.0],
	MowEvent.Kind.STONE_LANDED: ["dcdad2", "9c917c", 8, 80.0, 0.35, 3.0],
	MowEvent.Kind.PICKED_UP: ["ffffff", "d5ee7a", 10, 90.0, 0.4, 3.0],
	MowEvent.Kind.FOUND: ["ffffff", "ffc93c", 40, 220.0, 1.0, 5.0],
	MowEvent.Kind.BAG_EMPTIED: ["d5ee7a", "3d8a44", 70, 130.0, 0.9, 4.0],
	MowEvent.Kind.ZONE_DONE: ["fff9e8", "ffc93c", 70, 420.0, 1.4, 6.0],
	MowEvent.Kind.TOOL_TAKEN: ["ffffff", "dfc995", 16, 170.0, 0.35, 5.0],
	MowEvent.Kind.BALL_IN: ["ff6f91", "ffe14d", 90, 460.0, 1.5, 7.0],
	MowEvent.Kind.LANTERN_LIT: ["fff3b0", "ff9a2e", 40, 240.0, 1.0, 5.0],
}


func show_event(event: MowEvent) -> void:
	if event.kind not in _LOOKS:
		return
	var look: Array = _LOOKS[event.kind]
	var burst := CPUParticles2D.new()
	burst.position = event.at
	burst.one_shot = true
	burst.explosiveness = 0.9
	burst.spread = 180.0
	burst.gravity = Vector2.ZERO
	burst.angle_max = 90.0
	burst.color_initial_ramp = _ramp(Color(look[0]), Color(look[1]), 0.0)
	burst.color_ramp = _ramp(Color.WHITE, Color(1, 1, 1, 0), 0.6)
	burst.amount = look[2]
	burst.initial_velocity_min = look[3] * 0.25
	burst.initial_velocity_max = look[3]
	burst.lifetime = look[4]
	burst.damping_min = look[3] / look[4] * 0.6
	burst.damping_max = look[3] / look[4]
	burst.scale_amount_min = look[5] * 0.6
	burst.scale_amount_max = look[5]
	burst.finished.connect(burst.queue_free)
	add_child(burst)


func _ramp(from: Color, to: Color, starting_at: float) -> Gradient:
	var ramp := Gradient.new()
	ramp.colors = [from, to]
	ramp.offsets = [starting_at, 1.0]
	return ramp
