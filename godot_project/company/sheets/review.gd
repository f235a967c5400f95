extends Overlay
## After a job: the client's verdict, the invoice, any damage and the wear on the mower.

const _WEAR := preload("wear_gauge.tscn")
const _STAMP_SECONDS := 1.3
## A longer invoice takes its room from the photo, so that the total stays in view.
const _LINES_THAT_FIT := 5
const _LINE_PX := 34.0

## As MowingCompany.finish_job() gave it, here or at a co-op host.
var review: Dictionary
## Of the finished lawn, if there is one.
var photo: Image

@onready var _review: CompanyViews.Review = CompanyViews.Review.new().read(review)


func _ready() -> void:
	%Continue.pressed.connect(close)
	_show_verdict()
	_show_photo()
	_show_occasion()
	_show_invoice()
	%Mishaps.show_lines(_review.mishaps.map(_mishap))
	%Damage.visible = not _review.mishaps.is_empty()
	%Notices.show_lines(_review.notices.filter(_is_untold).map(Lines.from_notice))
	CardList.fill(%Wear, _WEAR, _review.wear)
	Sounds.play("paper")


## Goals have a place of their own.
func _is_untold(notice: CompanyViews.Notice) -> bool:
	return notice.topic != "goal"


func _show_verdict() -> void:
	var mood := "calm" if _review.abandoned else "pleased" if _review.won else "cross"
	%Portrait.show_person(_review.household, mood)
	%Client.text = tr(_review.client)
	%Quote.text = _review.quote.quoted()
	%Stars.visible = not _review.abandoned
	%Stars.show_stars(_review.stars, 46.0)
	%Stars.count_in(_review.stars)
	%Standards.show_lines(_review.lines.map(_standard))


func _show_photo() -> void:
	%Print.visible = not _review.abandoned
	%Photo.texture = (
		ImageTexture.create_from_image(photo) if photo else CompanyArt.garden(_review.garden)
	)
	%Medal.texture = CompanyArt.medal(_review.medal)
	%Best.visible = _review.best
	CompanyMotion.pop(%Medal, _STAMP_SECONDS, 2.5)


## What makes this visit more than a job: the client's story, a keepsake, goals met.
func _show_occasion() -> void:
	var lines: Array[Lines.Line] = []
	if _review.story.text:
		lines.append(Lines.line("story", _review.story.quoted()))
	if _review.request:
		lines.append(Lines.from_request(_review.request))
	if _review.keepsake:
		var gift := Lines.Line.new(
			CompanyArt.keepsake(_review.keepsake.id), tr(_review.keepsake.label)
		)
		lines.append(gift.noting(tr("A keepsake, for your kitchen")))
	for goal in _review.goals:
		var met := tr("Goal met: {goal}").format({"goal": goal.text.said()})
		lines.append(Lines.Line.new(CompanyArt.reward(goal.reward), met, tr(goal.reward.label)))
		lines[-1].tint = CompanyArt.tint(goal.reward)
	%Joys.show_lines(lines)
	%Occasion.visible = not lines.is_empty()


func _show_invoice() -> void:
	var lines := [_income(CompanyArt.icon("job"), tr("Mowing"), _review.pay)]
	var total: int = _review.pay + _review.tip.amount
	for bonus in _review.bonuses:
		lines.append(_income(CompanyArt.extra(bonus.id), _scored(bonus), bonus.pay))
		total += bonus.pay
	if _review.tip.amount:
		lines.append(_income(CompanyArt.icon("coin"), tr("Tip"), _review.tip.amount))
	if _review.find:
		var found := tr("Found: {thing}").format({"thing": tr(_review.find.label)})
		lines.append(_income(CompanyArt.find(_review.find.id), found, _review.find.reward))
		total += _review.find.reward
	%Income.show_lines(lines)
	%Photo.custom_minimum_size.y -= _LINE_PX * clampi(lines.size() - _LINES_THAT_FIT, 0, 3)
	%Total.text = CompanyWords.money(total)
	%Stamp.theme_type_variation = &"BadBadge" if _review.late or _review.abandoned else &"GoodBadge"
	if _review.abandoned:
		%Stamp.text = tr("UNFINISHED")
		return
	var late := tr("PAYS ON DAY {day}").format({"day": _review.paid_day})
	%Stamp.text = late if _review.late else tr("PAID")
	CompanyMotion.pop(%Stamp, _STAMP_SECONDS, 2.5)
	var sound := Sounds.play.bind("thud" if _review.late else "coin")
	create_tween().tween_callback(sound).set_delay(_STAMP_SECONDS)


func _scored(bonus: CompanyViews.Bonus) -> String:
	var words := tr("{work} · {score}% match") if bonus.id == "pattern" else tr("{work} · {score}%")
	return words.format({"work": bonus.text.said(), "score": CompanyWords.percent(bonus.score)})


func _income(icon: Texture2D, text: String, amount: int) -> Lines.Line:
	return Lines.Line.new(icon, text, CompanyWords.money(amount))


func _standard(line: CompanyViews.Line) -> Lines.Line:
	var lost := tr_n("−{stars} star", "−{stars} stars", line.stars).format({"stars": line.stars})
	return Lines.line(
		"good" if line.met else "bad", line.text.said(), "" if line.met else lost, true
	)


func _mishap(mishap: CompanyViews.Mishap) -> Lines.Line:
	if mishap.forgiven:
		return Lines.line(mishap.kind, mishap.title.said(), tr("Forgiven"))
	var settled := tr("Paid on the spot.") if mishap.paid else tr("It is with your bills.")
	var line := Lines.line(
		mishap.kind, mishap.title.said(), CompanyWords.money(mishap.price.amount), true
	)
	return line.noting((settled + "\n" + mishap.price.dial.said()).strip_edges())
