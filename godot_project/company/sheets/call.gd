extends Overlay
## On the phone to one client: hear what they hope for, haggle once, then take the job or hang up.

signal accepted(offer_id: int)

const _DEAL := preload("../parts/deal_button.tscn")

var backend: CompanyBackend
var offer: CompanyViews.Offer


func _ready() -> void:
	%Take.pressed.connect(_take)
	%HangUp.pressed.connect(close)
	backend.changed.connect(_on_changed)
	%Portrait.show_person(offer.household)
	%Garden.texture = CompanyArt.garden(offer.garden)
	%Client.text = tr(offer.client)
	%Temperament.text = tr(offer.temperament.label)
	%Blurb.text = tr(offer.temperament.blurb)
	for event in backend.shown.calendar:
		if event.id == offer.showpiece:
			%Blurb.text = tr(event.blurb)
	%Line.text = offer.line.quoted()
	_show_terms()
	first_focus = %Take if offer.available else %HangUp
	CompanyMotion.pop(%Panel, 0.0, 0.92)


## A friend who gets ready during the call changes the lawn and the pay.
func _on_changed() -> void:
	var latest := backend.shown.offer(offer.id)
	if latest:
		offer = latest
		_show_terms()


func _show_terms() -> void:
	%Hopes.show_lines(offer.hopes.map(_hope))
	%Extras.show_lines(_occasions() + offer.extras.map(_extra))
	var haggles := offer.haggles.filter(
		func(ask: CompanyViews.Action) -> bool: return ask.available
	)
	CardList.fill(%Haggles, _DEAL, haggles, _haggle)
	%Haggles.visible = not haggles.is_empty()
	CardList.fill(%Actions, _DEAL, offer.actions, _do)
	%Actions.visible = not offer.actions.is_empty()
	var terms := {"price": CompanyWords.money(offer.price), "crew": backend.shown.crew}
	var alone := tr("Take the job for {price}")
	var together := tr("Take it for {price}, as a crew of {crew}")
	%Take.text = (together if backend.shown.crew > 1 else alone).format(terms)
	var lawn := {
		"street": tr(offer.title if offer.title else offer.street),
		"area": CompanyWords.area(offer.area_m2)
	}
	%Lawn.text = tr("{street} · {area}").format(lawn)
	%Take.disabled = not offer.available
	CompanyWords.put(%Why, offer.why.said())


func _hope(hope: CompanyText) -> Lines.Line:
	return Lines.line("star", hope.said())


## What sets this call apart from the usual.
func _occasions() -> Array[Lines.Line]:
	var lines: Array[Lines.Line] = []
	if backend.shown.tutorial:
		var tufts := tr(
			"Tufts are ragged bits left by a full bag, by hurrying or by a straining engine."
		)
		lines.append(Lines.line("grass", tufts))
	if offer.rush:
		var more := tr("A rush call. Finish late, and you lose a star and the extra pay.")
		lines.append(Lines.line("clock", more, CompanyWords.signed_money(offer.rush_pay)))
	if offer.seen_to.text:
		var in_person := tr("In person you also earn tips, extras and good word.")
		lines.append(Lines.line("crew", offer.seen_to.said()).noting(in_person))
	if offer.request.text:
		lines.append(Lines.line("story", offer.request.said()))
	if offer.turns > 1:
		var big := tr("A big job: it counts as {jobs} of today's.").format({"jobs": offer.turns})
		lines.append(Lines.line("clock", big))
	if offer.contract:
		lines.append(Lines.line("contract", tr("A visit under your contract")))
	if offer.ride_on:
		lines.append(Lines.Line.new(CompanyArt.tool("ride_on"), tr("The ride-on fits the gate")))
	return lines


func _extra(extra: CompanyViews.Extra) -> Lines.Line:
	var picture := CompanyArt.extra(extra.id, offer.pattern.id if offer.pattern else "")
	var pay := tr("up to {pay}").format({"pay": CompanyWords.signed_money(extra.pay)})
	if extra.ready:
		return Lines.Line.new(picture, extra.text.said(), pay)
	var lacking := tr("{work}, if you had the tool").format({"work": extra.text.said()})
	var line := Lines.Line.new(picture, lacking, pay)
	line.tint.a = 0.4
	return line


## Asking for more time keeps the client on the line. Anything else ends the call.
func _do(action: CompanyViews.Action) -> void:
	var stays := action.id.begins_with("unhurry")
	if not stays:
		close()
	backend.act(action, "coin" if action.price.amount else "paper")
	if stays:
		CardList.focus(%Take if offer.available else %HangUp)


func _haggle(action: CompanyViews.Action) -> void:
	var asked := offer.price
	var reply := CompanyReply.of(backend.company.act(action.id))
	var still_there := backend.shown.offer(offer.id)
	if not still_there:
		%Haggles.hide()
		%Actions.hide()
		%Take.hide()
	var won: bool = offer.price > asked
	%Outcome.show_lines(reply.notices.map(_outcome))
	%Portrait.show_person(offer.household, "pleased" if won else "cross")
	CompanyMotion.pop(%Portrait, 0.0, 0.9)
	Sounds.play("coin" if won else "miss" if still_there else "thud")
	CardList.focus(%Take if still_there and offer.available else %HangUp)


func _outcome(notice: CompanyViews.Notice) -> Lines.Line:
	return Lines.line(notice.tone, notice.said())


func _take() -> void:
	close()
	accepted.emit(offer.id)
