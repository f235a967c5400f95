extends Overlay
## One client's page: what they hope for, their story so far, their request and their keepsake.

var view: CompanyView
var household: CompanyViews.Household


func _ready() -> void:
	%Close.pressed.connect(close)
	%Portrait.show_person(household.id, CompanyArt.mood(household))
	%Client.text = tr(household.client)
	%Temperament.text = tr(household.temperament)
	%Blurb.text = tr(household.blurb)
	var visits := {"street": tr(household.street), "visits": household.jobs}
	%Visits.text = tr("{street} · Visits: {visits}").format(visits)
	%Stars.show_stars(household.stars, 24.0)
	var photo := CompanyPhotos.new(view.photo_folder).find(household.id)
	%Photo.texture = photo if photo else CompanyArt.garden(household.garden)
	%Medal.texture = CompanyArt.medal(household.medal)
	var chapters := {"told": household.chapter, "chapters": household.chapters}
	%Chapters.text = tr("Their story: {told} of {chapters}").format(chapters)
	%Story.show_lines(household.story.map(_chapter))
	%Untold.visible = household.story.is_empty()
	%Facts.show_lines(_facts())
	CompanyMotion.pop(%Panel, 0.0, 0.92)


func _chapter(text: CompanyText) -> Lines.Line:
	return Lines.line("story", text.quoted())


func _facts() -> Array[Lines.Line]:
	var facts: Array[Lines.Line] = []
	if household.request:
		facts.append(Lines.from_request(household.request))
	var gift := household.keepsake
	if gift and gift.owned:
		var keepsake := Lines.Line.new(CompanyArt.keepsake(gift.id), tr(gift.label))
		facts.append(keepsake.noting(tr("Their keepsake, on your dresser")))
	elif gift:
		facts.append(Lines.line("lock", tr("A keepsake waits at the end of their story.")))
	if household.mastered:
		facts.append(Lines.line("crew", tr("Mastered: an apprentice could mow it.")))
	for hope in household.hopes:
		facts.append(Lines.line("star", hope.said()))
	return facts
