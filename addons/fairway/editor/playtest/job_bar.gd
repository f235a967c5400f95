@tool
extends HBoxContainer
## Shows the progress of a job that Python does on a thread, with a button to stop it.

signal failed(problem: String)
## However it ended, and before the handler given to `follow()` hears of it.
signal ended

var worker: EditorFairwayWorker

var _on_finished: Callable

@onready var _poll: Timer = $Poll


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	worker = EditorFairwayWorker.new()
	add_child(worker)
	worker.progressed.connect(_on_progressed)
	worker.finished.connect(_on_worker_finished)
	worker.failed.connect(_on_worker_failed)


## A dock leaves the tree whenever it is moved, so only this means that the panel is going.
func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and is_instance_valid(worker):
		worker.close()


## Call it after starting a job on `worker`. A quick job never shows the bar.
func follow(on_finished: Callable) -> void:
	_on_finished = on_finished
	_poll.start()


func is_busy() -> bool:
	return not _poll.is_stopped()


func _end() -> void:
	_poll.stop()
	hide()
	ended.emit()


func _on_poll_timeout() -> void:
	worker.poll()


func _on_progressed(share: float, doing: String) -> void:
	(%Progress as ProgressBar).value = share
	(%Doing as Label).text = doing
	show()


func _on_worker_finished(view: Dictionary) -> void:
	_end()
	_on_finished.call(view)


func _on_worker_failed(problem: String) -> void:
	_end()
	failed.emit(problem)


func _on_stop_pressed() -> void:
	worker.stop()
	_end()
	failed.emit("Stopped.")
