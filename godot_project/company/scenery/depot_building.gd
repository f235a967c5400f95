extends Control
## The depot, from a ruin to a yard with a name over the door. Each stage names a layer.
## The layers are drawn in one set of coordinates, and each sits where its SVG's viewBox says.

const _LARGEST_LETTERS := 28
const _SMALLEST_LETTERS := 16


func show_depot(view: CompanyViews.Bulletin) -> void:
	for stage in view.depot.stages:
		if layer(stage.id):
			layer(stage.id).visible = stage.owned
	$Weeds.visible = view.depot.stage == 0
	$RideOn.visible = "ride_on" in view.tools_owned
	var board: Label = $Board
	board.text = view.name if view.depot.bought_day else "" if view.depot.stage else tr("FOR SALE")
	var font := board.get_theme_font("font")
	var width := font.get_string_size(board.text, 0, -1, _LARGEST_LETTERS).x
	var fitting := floori(_LARGEST_LETTERS * board.size.x / maxf(width, 1.0)) - 1
	board.add_theme_font_size_override(
		"font_size", clampi(fitting, _SMALLEST_LETTERS, _LARGEST_LETTERS)
	)


## Null for a stage that a tuning file added.
func layer(stage: String) -> Control:
	return get_node_or_null(stage.to_pascal_case())
