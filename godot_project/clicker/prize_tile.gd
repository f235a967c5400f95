extends VBoxContainer
## A prize on the shelf, with its medal, and either how to win it or that it is won.


func show_prize(prize: ClickerPrize, is_won: bool) -> void:
	%Picture.texture = prize.picture()
	%Medal.texture = ClickerPrize.medal_picture(prize.medal)
	%Medal.visible = not prize.medal.is_empty()
	%Name.text = tr(prize.label)
	%Terms.text = tr("Won!") if is_won else prize.terms()
	%Terms.theme_type_variation = &"GoodLabel" if is_won else &"Caption"
