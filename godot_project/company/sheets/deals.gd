extends Overlay
## A closer look at one thing, and the actions that go with it.

signal chosen(action: CompanyViews.Action)

const _DEAL := preload("../parts/deal_button.tscn")

var picture: Texture2D
var heading := ""
var text := ""
var deals: Array = []


func _ready() -> void:
	%Picture.texture = picture
	%Picture.custom_minimum_size.x = %Picture.custom_minimum_size.y * picture.get_size().aspect()
	%Heading.text = heading
	%Text.text = text
	CardList.fill(%Deals, _DEAL, deals, _choose)
	%Close.text = tr("Not now") if deals else tr("Close")
	%Close.pressed.connect(close)
	first_focus = CardList.first_button(self)
	CompanyMotion.pop(%Panel, 0.0, 0.92)


func _choose(action: CompanyViews.Action) -> void:
	close()
	chosen.emit(action)
