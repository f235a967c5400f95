extends Overlay
## On the phone to one client: haggle once, then take the job or hang up.

signal accepted(offer_id: int)

const _HAGGLE := preload("../parts/deal_button.tscn")

var office: CompanyOffice
var offer: WorkRecords.Offer


func _ready() -> void:
	%Take.pressed.connect(_take)
	%HangUp.pressed.connect(close)
	office.changed.connect(_on_changed)
	%Portrait.show_person(offer.household)
	%Garden.texture = CompanyArt.garden(offer.garden)
	%Client.text = tr(offer.client)
	%Temperament.text = tr(offer.temperament.label)
	%Blurb.text = tr(offer.temperament.blurb)
	%Line.text = offer.line.quoted()
	_show_terms()
	first_focus = %Take if offer.available else %HangUp
	CompanyMotion.pop(%Panel, 0.0, 0.92)


## A friend who gets ready during the call changes the lawn and the pay.
func _on_changed() -> void:
	var latest := office.shown.offer(offer.id)
	if latest:
		offer = latest
		_show_terms()


func _show_terms() -> void:
	CardList.fill(%Haggles, _HAGGLE, [] if offer.haggled else offer.haggles, _haggle)
	%Haggles.visible = not offer.haggled
	var terms := {"price": CompanyWords.money(offer.price), "crew": office.shown.crew}
	var alone := tr("Take the job for {price}")
	var together := tr("Take it for {price}, as a crew of {crew}")
	%Take.text = (together if office.shown.crew > 1 else alone).format(terms)
	var lawn := {"street": tr(offer.street), "area": CompanyWords.area(offer.area_m2)}
	%Lawn.text = tr("{street} · {area}").format(lawn)
	%Take.disabled = not offer.available
	CompanyWords.put(%Why, offer.why.said())


func _haggle(action: CompanyAction) -> void:
	var asked := offer.price
	var reply := CompanyReply.of(office.company.act(action.id))
	var still_there := office.shown.offer(offer.id)
	if not still_there:
		%Haggles.hide()
		%Take.hide()
	var won: bool = offer.price > asked
	%Outcome.show_lines(reply.notices.map(_outcome))
	%Portrait.show_person(offer.household, "pleased" if won else "cross")
	CompanyMotion.pop(%Portrait, 0.0, 0.9)
	Sounds.play("coin" if won else "miss" if still_there else "thud")
	CardList.focus(%Take if still_there and offer.available else %HangUp)


func _outcome(notice: CompanyNotice) -> Lines.Line:
	return Lines.line(notice.tone, notice.said())


func _take() -> void:
	close()
	accepted.emit(offer.id)
