extends Overlay
## After a job: the client's verdict, the invoice, any damage and the wear on the mower.

const _WEAR := preload("wear_gauge.tscn")
const _STAMP_SECONDS := 1.3

var review: Dictionary


func _ready() -> void:
	%Continue.pressed.connect(close)
	_show_verdict()
	_show_invoice()
	%Mishaps.show_lines(review.mishaps.map(_mishap))
	%Damage.visible = not review.mishaps.is_empty()
	%Notices.show_lines(review.notices.map(Lines.from_notice))
	CardList.fill(%Wear, _WEAR, review.wear)
	Sounds.play("paper")


func _show_verdict() -> void:
	var mood := "calm" if review.abandoned else "pleased" if review.won else "cross"
	%Portrait.show_person(review.household, mood)
	%Client.text = tr(review.client)
	%Quote.text = tr("“{words}”").format({"words": CompanyWords.say(review.quote)})
	%Stars.visible = not review.abandoned
	%Stars.show_stars(review.stars, 46.0)
	%Stars.count_in(review.stars)
	%Standards.show_lines(review.lines.map(_standard))


func _show_invoice() -> void:
	var lines := [_income(CompanyArt.icon("job"), tr("Mowing"), review.pay)]
	var total: int = review.pay + review.tip.amount
	if review.tip.amount:
		lines.append(_income(CompanyArt.icon("coin"), tr("Tip"), review.tip.amount))
		lines[-1].note = CompanyWords.say(review.tip.dial)
	if review.find:
		var found := tr("Found: {thing}").format({"thing": tr(review.find.label)})
		lines.append(_income(CompanyArt.find(review.find.id), found, review.find.reward))
		total += review.find.reward
	%Income.show_lines(lines)
	%Total.text = CompanyWords.money(total)
	%Stamp.theme_type_variation = &"BadBadge" if review.late or review.abandoned else &"GoodBadge"
	if review.abandoned:
		%Stamp.text = tr("UNFINISHED")
		return
	var late := tr("PAYS ON DAY {day}").format({"day": review.paid_day})
	%Stamp.text = late if review.late else tr("PAID")
	CompanyMotion.pop(%Stamp, _STAMP_SECONDS, 2.5)
	var sound := Sounds.play.bind("thud" if review.late else "coin")
	create_tween().tween_callback(sound).set_delay(_STAMP_SECONDS)


func _income(icon: Texture2D, text: String, amount: int) -> Dictionary:
	return {"icon": icon, "text": text, "figure": CompanyWords.money(amount)}


func _standard(line: Dictionary) -> Dictionary:
	var lost := tr_n("−{stars} star", "−{stars} stars", line.stars).format({"stars": line.stars})
	return {
		"icon": CompanyArt.icon("good" if line.met else "bad"),
		"text": CompanyWords.say(line.text),
		"figure": "" if line.met else lost,
		"bad": true,
	}


func _mishap(mishap: Dictionary) -> Dictionary:
	var settled := tr("Paid on the spot.") if mishap.paid else tr("It is with your bills.")
	var note := settled + "\n" + CompanyWords.say(mishap.price.dial)
	return {
		"icon": CompanyArt.icon(mishap.kind),
		"text": CompanyWords.say(mishap.title),
		"note": "" if mishap.forgiven else note,
		"figure": tr("Forgiven") if mishap.forgiven else CompanyWords.money(mishap.price.amount),
		"bad": not mishap.forgiven,
	}
