extends CardButton
## A lawn in the album. A stock view stands in for a lost photo, and is faint until it is mown.

var picture: Texture2D


func show_photo(photo: Texture2D) -> void:
	var page: CompanyViews.AlbumPage = item
	picture = photo if photo else CompanyArt.garden(page.garden)
	%Photo.texture = picture
	%Photo.self_modulate = Color.WHITE if page.mown else Color(0.3, 0.3, 0.25, 0.2)


func _show() -> void:
	var page: CompanyViews.AlbumPage = item
	%Label.text = tr(page.label)
	%Medal.texture = CompanyArt.medal(page.medal)
	accessibility_name = %Label.text
