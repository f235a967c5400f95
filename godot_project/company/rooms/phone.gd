extends CompanyRoom
## The phone on the kitchen table, and everyone who is ringing it.

const _OFFER := preload("offer_card.tscn")
## Grandma redecorates when the depot is half built, and again when it is done.
const _WALLPAPERS: Array[String] = ["stripes", "sprigs", "trellis"]
const _RING_SECONDS := 2.4

var _ringing := false
var _clock := 0.0


func _ready() -> void:
	%Flyers.chosen.connect(day.backend.act.bind("paper"))
	%News.pressed.connect(day.show_news)
	%Invite.pressed.connect(day.invite_friends)


func _process(delta: float) -> void:
	_clock = fmod(_clock + delta, _RING_SECONDS)
	var shaking := _ringing and _clock < _RING_SECONDS / 3.0 and not Settings.is_motion_reduced()
	%Receiver.rotation = 0.05 * sin(_clock * 40.0) if shaking else 0.0


func first_focus() -> Control:
	return %Offers.get_child(0) if %Offers.get_child_count() else super()


func _show(view: CompanyView) -> void:
	CardList.fill(%Offers, _OFFER, view.offers, _answer)
	var paper := view.depot.stage * (_WALLPAPERS.size() - 1) / view.depot.plots
	%Wallpaper.texture = CompanyArt.picture("wallpapers/" + _WALLPAPERS[paper])
	%Things.show_things(view)
	_ringing = not view.offers.is_empty()
	%Ringing.visible = _ringing
	%Quiet.visible = not _ringing
	%Candle.visible = view.power_off
	%PowerOff.visible = view.power_off
	%Crew.visible = view.crew > 1
	%CrewText.text = tr("Lawns and prices are for your crew of {crew}.").format({"crew": view.crew})
	%Flyers.show_item(view.demand.flyers)


func _answer(offer: CompanyViews.Offer) -> void:
	var phone_call := day.open_sheet("call", {"backend": day.backend, "offer": offer})
	phone_call.accepted.connect(day.take_job)
