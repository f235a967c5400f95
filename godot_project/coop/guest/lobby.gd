extends Control
## Where a guest waits between jobs: the company, the crew, and the calls and bills to advise on.

signal dials_wanted
signal news_wanted
signal stall_wanted

const Link := preload("../net/link.gd")
const Visit := preload("visit.gd")

const _ITEM := preload("item_card.tscn")
const _QUIET_SECONDS := 3.0
const _SUGGESTED_SECONDS := 2.5
## A card is slow to make, so a long list of bills is shown this many at a time.
const _BILLS_AT_A_TIME := 60

@export var visit: Visit

var _bills_shown := _BILLS_AT_A_TIME


func _ready() -> void:
	%Ready.pressed.connect(func() -> void: visit.set_ready(not visit.is_ready))
	%Dials.pressed.connect(dials_wanted.emit)
	%News.pressed.connect(news_wanted.emit)
	%Stall.pressed.connect(stall_wanted.emit)
	%Leave.pressed.connect(Screens.go_to_title)
	%MoreBills.pressed.connect(_show_more_bills)
	visit.changed.connect(_refresh)


func _process(_delta: float) -> void:
	if is_visible_in_tree() and visit.seat >= 0:
		%Status.text = _status()


func enter() -> void:
	show()
	_refresh()
	CardList.focus(%Ready)


func _refresh() -> void:
	if visit.seat < 0:
		return
	var books := visit.books
	%Company.show_company(visit.company, books)
	for player in visit.seats:
		if player.seat == visit.seat:
			player.ready = visit.is_ready  # The host may not have heard yet.
	%Seats.show_crew(visit.seats, visit.seat, books.in_job)
	CardList.fill(%Calls, _ITEM, books.offers, _suggest)
	_show_bills()
	%Stall.visible = books.fete.open
	%NoCalls.visible = books.offers.is_empty()
	%Ready.theme_type_variation = &"" if visit.is_ready else &"PrimaryButton"
	%Ready.text = (
		tr("Sit out") if visit.is_ready else tr("Join the job") if books.in_job else tr("I'm ready")
	)
	if is_visible_in_tree() and not (get_viewport().gui_get_focus_owner() or Overlay.is_any_open()):
		CardList.focus(%Ready)


func _show_bills() -> void:
	var bills := visit.books.bills
	CardList.fill(%Bills, _ITEM, bills.slice(0, _bills_shown), _suggest)
	%NoBills.visible = bills.is_empty()
	%MoreBills.visible = bills.size() > _bills_shown
	%MoreBills.text = tr("Show more ({count} to go)").format({"count": bills.size() - _bills_shown})
	var unsent: int = visit.books.bill_count - bills.size()
	%Unsent.visible = unsent > 0 and not %MoreBills.visible
	%Unsent.text = tr("The host's books hold {count} more.").format({"count": unsent})


func _show_more_bills() -> void:
	var next := _bills_shown
	_bills_shown += _BILLS_AT_A_TIME
	_show_bills()
	CardList.focus(%Bills.get_child(next))


func _status() -> String:
	if visit.is_cut_off():
		return tr("Reconnecting… Your seat is kept.")
	if visit.link.silence(Link.HOST) > _QUIET_SECONDS:
		return tr("Waiting for the host…")
	if not $Suggested.is_stopped():
		return tr("Suggested. The host decides.")
	if visit.books.in_job:
		return tr("The crew is out mowing.")
	if visit.is_ready:
		return tr("The host is choosing a job.")
	return tr("Get ready to be in the next job.")


## [param item] is a bill or an offer.
func _suggest(item: FairwayRecord) -> void:
	if not visit.books.in_job and visit.suggest(item is CompanyViews.BriefBill, item.get("id")):
		$Suggested.start(_SUGGESTED_SECONDS)
	else:
		Sounds.play("error")
