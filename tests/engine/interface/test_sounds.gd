extends EngineTest
## The engine frees a player's old volume a frame after a change, even while the mixer reads it.

const _STALL_MS := 200

var _pass_is_over := false


func test_no_frame_ends_while_a_mixer_pass_is_held_up() -> void:
	for paused: bool in [false, true]:
		get_tree().paused = paused
		_pass_is_over = false
		var begun := Semaphore.new()
		var mixer := Thread.new()
		mixer.start(_hold_up_a_pass.bind(begun))
		begun.wait()
		await frames(2)
		check(_pass_is_over, "a whole frame went by during the pass")
		mixer.wait_to_finish()
	get_tree().paused = false


## The audio driver holds this lock for the whole of each pass.
func _hold_up_a_pass(begun: Semaphore) -> void:
	AudioServer.lock()
	begun.post()
	OS.delay_msec(_STALL_MS)
	_pass_is_over = true
	AudioServer.unlock()
