"""The shed, the tools, the shop and the owner's own body."""

from math import ceil
from typing import TypedDict

from fairway_games.company.limits import Blurb, Count, Id
from fairway_games.company.rules.machines import dealer, machine, shed, tools
from fairway_games.company.rules.work import body, phone
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import Listing, Mower
from fairway_games.company.tuning.kinds import CARE, PARTS
from fairway_games.company.views.job import MowerSpecification, specification
from fairway_games.company.views.shapes import ActionView, action
from fairway_games.company.words import Nothing, Text, TextView, percent, say, shown


class ModelView(MowerSpecification):
    blurb: Blurb
    reach: float


class ItemView(TypedDict):
    """A part, or an item of care. Its `state` is good, worn, bad or broken."""

    id: Id
    label: str
    condition: float
    state: str
    needs_work: bool
    note: TextView
    diy: ActionView
    desk: ActionView


class MowerView(ModelView):
    id: Count
    in_use: bool
    broken: bool
    status: TextView
    fault: TextView | Nothing
    parts: list[ItemView]
    care: list[ItemView]
    actions: list[ActionView]


class ToolView(TypedDict):
    id: Id
    label: str
    blurb: Blurb
    owned: bool
    on_sale: bool
    condition: float
    state: str
    note: TextView
    actions: list[ActionView]


class ListingView(ModelView):
    id: Count
    condition: float
    fault: TextView | Nothing
    actions: list[ActionView]


class ShopView(TypedDict):
    new: list[ListingView]
    used: list[ListingView]
    restock_day: int


class BodyView(TypedDict):
    muscle: float
    marks: list[float]
    jobs_tomorrow: int
    fade_per_day: float
    can_gain: bool
    train: ActionView
    ears: float
    ears_fill: bool
    missed_calls: float
    has_defenders: bool
    defenders: ActionView


def mower_view(company: Company, mower: Mower) -> MowerView:
    applies = {
        "use": mower is not company.mower,
        "service": True,
        "patch": machine.is_broken(mower),
        "sell": not machine.is_heirloom(company, mower),
    }
    fault = machine.fault_text(company, mower) if mower.fault and mower.fault_known else None
    return {
        **_model_view(company, mower.model),
        "id": mower.id,
        "in_use": mower is company.mower,
        "broken": machine.is_broken(mower),
        "status": _status(company, mower).shown(),
        "fault": shown(fault),
        "parts": [_item_view(company, mower, part) for part in PARTS],
        "care": [_item_view(company, mower, item) for item in CARE],
        "actions": [action(company, verb, mower.id) for verb, fits in applies.items() if fits],
    }


def tool_view(company: Company, tool: str) -> ToolView:
    rules, left = company.rules.tools[tool], company.state.tools.get(tool)
    if left is None:
        note = tools.why_not_on_sale(company, tool) or say("On sale")
    else:
        note = say("{left}% left", left=max(1, percent(left))) if left else say("Worn out")
    verbs = ("buy_tool",) if left is None else ("mend_tool", "desk_tool")
    return {
        "id": tool,
        "label": rules.label,
        "blurb": rules.blurb,
        "owned": left is not None,
        "on_sale": left is None and not tools.why_not_on_sale(company, tool),
        "condition": 1.0 if left is None else left,
        "state": "good" if left is None else shed.state_at(company, left),
        "note": note.shown(),
        "actions": [action(company, verb, tool) for verb in verbs],
    }


def shop_view(company: Company, restock_day: int) -> ShopView:
    new: list[ListingView] = [
        {
            **_model_view(company, model),
            "id": 0,
            "condition": 1.0,
            "fault": {},
            "actions": [action(company, "buy_new", model)],
        }
        for model in dealer.models_on_sale(company)
    ]
    used = [_listing_view(company, listing) for listing in company.state.listings]
    return {"new": new, "used": used, "restock_day": restock_day}


def body_view(company: Company) -> BodyView:
    state = company.state
    return {
        "muscle": state.muscle,
        "marks": list(company.rules.body.marks),
        "jobs_tomorrow": body.jobs_for(company, body.muscle_tomorrow(company)),
        "fade_per_day": body.fade_per_day(company),
        "can_gain": body.can_gain(company),
        "train": action(company, "train"),
        "ears": state.ears,
        "ears_fill": company.difficulty.mishaps.ears > 0,
        "missed_calls": phone.missed_share(company),
        "has_defenders": state.has_defenders,
        "defenders": action(company, "defenders"),
    }


def _model_view(company: Company, model: str) -> ModelView:
    blurb, reach = company.rules.mowers[model].blurb, machine.reach(company, model)
    return {**specification(company.rules, model), "blurb": blurb, "reach": reach}


def _listing_view(company: Company, listing: Listing) -> ListingView:
    mower, fault = listing.mower, None
    if mower.fault_known:
        fault = machine.fault_text(company, mower) if mower.fault else say("No hidden faults.")
    return {
        **_model_view(company, mower.model),
        "id": mower.id,
        "condition": machine.mean_condition(mower),
        "fault": shown(fault),
        "actions": [action(company, verb, mower.id) for verb in ("buy_used", "look_over")],
    }


def _item_view(company: Company, mower: Mower, item: str) -> ItemView:
    state = shed.item_state(company, mower, item)
    return {
        "id": item,
        "label": shed.rules_of(company, item).label,
        "condition": shed.life_left(company, mower, item),
        "state": state,
        "needs_work": state in ("bad", "broken"),
        "note": _note(company, mower, item).shown(),
        "diy": action(company, "diy", mower.id, item),
        "desk": action(company, "desk", mower.id, item),
    }


def _note(company: Company, mower: Mower, item: str) -> Text:
    if item in CARE:
        return _care_note(item, ceil(machine.care_interval(company, item) - mower.since_care[item]))
    if item == "engine" and mower.crankshaft_bent:
        return say("Crankshaft bent")
    if not mower.condition[item]:
        return say("Worn out")
    left = max(1, percent(mower.condition[item]))
    if item == "blade" and machine.blade_is_bent(company, mower):
        return say("Bent")
    if item == "blade" and mower.blade_strain:
        return say("{left}% left, and nicked", left=left)
    return say("{left}% left", left=left)


def _care_note(item: str, left: int) -> Text:
    if item == "fuel":
        if left > 1:
            return say("Fresh for {left} days", left=left)
        return say("Stale tomorrow") if left == 1 else say("Stale")
    if left > 1:
        return say("{left} engine hours left", left=left)
    return say("1 engine hour left") if left == 1 else say("Overdue")


def _status(company: Company, mower: Mower) -> Text:
    if machine.is_broken(mower):
        return say("Will not run.")
    if machine.spoiled_cut(company, mower):
        off = percent(company.rules.review.ragged_discount)
        return say("Spoils the cut: a star and {off}% of the pay on every job.", off=off)
    if machine.overdue_care(company, mower):
        return say("Care is overdue: harder to start, and the engine wears faster.")
    if machine.is_heirloom(company, mower):
        return say("Running well, but it never starts first time.")
    return say("Running well.")
