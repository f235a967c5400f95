extends TextureRect
## The depot: boarded up, or open with the company's name over the door.

const _LARGEST_LETTERS := 34
const _SMALLEST_LETTERS := 16


## An empty name means that it is still for sale.
func show_depot(company_name: String) -> void:
	texture = CompanyArt.picture("props/depot_owned" if company_name else "props/depot_for_sale")
	var board: Label = $Sign
	board.text = company_name if company_name else tr("FOR SALE")
	var font := board.get_theme_font("font")
	var width := font.get_string_size(board.text, 0, -1, _LARGEST_LETTERS).x
	var fitting := floori(_LARGEST_LETTERS * board.size.x / maxf(width, 1.0)) - 1
	board.add_theme_font_size_override(
		"font_size", clampi(fitting, _SMALLEST_LETTERS, _LARGEST_LETTERS)
	)
