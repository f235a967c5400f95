extends Overlay
## One lawn's best photo, large.

var page: CompanyViews.AlbumPage
var picture: Texture2D


func _ready() -> void:
	%Close.pressed.connect(close)
	%Photo.texture = picture
	%Photo.self_modulate = Color.WHITE if page.mown else Color(0.3, 0.3, 0.25, 0.2)
	%Label.text = tr(page.label)
	%Medal.texture = CompanyArt.medal(page.medal)
	%Stars.visible = page.mown
	%Stars.show_stars(page.stars, 26.0)
	var taken := tr("Your best, on day {day}").format({"day": page.day})
	%When.text = taken if page.mown else tr("Not mown yet")
	CompanyMotion.pop(%Panel, 0.0, 0.92)
