class_name ClickerHud
extends PanelContainer
## The read-outs beside the field.

signal reset_pressed
signal pause_pressed

const UNWON := Color(0.4, 0.35, 0.2, 0.16)

var _level_fill := StyleBoxFlat.new()
var _shown_second := -1


func _ready() -> void:
	%Reset.pressed.connect(reset_pressed.emit)
	%PauseButton.pressed.connect(pause_pressed.emit)
	_level_fill.set_corner_radius_all(8)
	_level_fill.set_border_width_all(2)
	_level_fill.border_color = Palette.INK
	%LevelProgress.add_theme_stylebox_override("fill", _level_fill)


func show_stage(stage: ClickerStage) -> void:
	%Score.text = str(stage.score)
	%Level.text = tr("Level {level}").format({"level": stage.level})
	%LevelProgress.value = stage.level_progress
	_level_fill.bg_color = stage.color


func show_streak(streak: int) -> void:
	%Streak.text = str(streak)


## The medal that the run would win if it ended now, or "".
func show_medal(medal: String) -> void:
	for picture: TextureRect in %Medals.get_children():
		picture.modulate = Color.WHITE if picture.name.to_lower() == medal else UNWON


func show_best(best: int, practice: bool) -> void:
	%Best.text = tr("Practice") if practice else tr("Best {score}").format({"score": best})
	%Best.modulate.a = 1.0 if practice or best > 0 else 0.0
	%Medals.visible = not practice
	%TimeCaption.text = tr("Time played") if practice else tr("Time left")


func show_time(second: int) -> void:
	if second != _shown_second:
		_shown_second = second
		%Time.text = ClickerScorecard.clock(second)


func show_wave(number: int, spawns: int, outcomes: Array[bool]) -> void:
	%Wave.text = tr("Wave {number}").format({"number": number})
	%Pips.count = spawns
	%Pips.outcomes = outcomes


func show_director(status: Dictionary) -> void:
	%AdaptiveBadge.show_status(status)
