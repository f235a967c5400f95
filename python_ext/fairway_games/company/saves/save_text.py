"""A company as versioned JSON, and back."""

import json
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from fairway.kit import GameState, Model, Tuning, problems
from fairway_games.company.rules import depot, goals
from fairway_games.company.rules.village import album, showpieces
from fairway_games.company.state.company import NAME_LIMIT, Company
from fairway_games.company.state.saved import AlbumPage, Amount, CompanyState
from fairway_games.company.tuning.kinds import CARE, PARTS

FORMAT = 3
MAX_BYTES = 8_000_000
Fault = Literal["damaged", "newer", "oversized", "unreadable"]


class SaveError(ValueError):
    """A save cannot be loaded. `name` is the company's, when that much could be read."""

    def __init__(self, fault: Fault, detail: str, name: str = "") -> None:
        super().__init__(f"the save is {fault}: {detail}")
        self.fault, self.detail, self.name = fault, detail, name


class _Header(BaseModel, defer_build=True):
    """What every format, present and future, keeps in the same place."""

    format: int
    name: str = ""


class _Save(Model):
    format: Literal[1, 2, 3]
    name: str
    saved_at: Amount
    game: GameState
    company: CompanyState


def dump(company: Company, saved_at: float) -> bytes:
    save = _Save(
        format=3,
        name=company.state.name,
        saved_at=saved_at,
        game=company.game.snapshot(),
        company=company.state,
    )
    return save.model_dump_json().encode()


def load(tuning: Tuning, content: bytes) -> tuple[Company, float]:
    """The company, whose player has just returned, and when it was saved."""
    if len(content) > MAX_BYTES:
        raise SaveError("oversized", "it is over 8 MB")
    name = ""
    try:
        text = content.decode("utf-8-sig")
        header = _Header.model_validate_json(text)
        name = header.name[:NAME_LIMIT]
        if header.format <= FORMAT:
            save = _Save.model_validate_json(text if header.format > 2 else _without_sizes(text))
            company = Company.reopened(tuning, save.game, save.company)
            _forget_what_the_tuning_lacks(company)
            _check(company)
            if save.format == 1:
                _from_format_1(company, save.game)
            return company, save.saved_at
    except ValidationError as error:
        raise SaveError("damaged", problems(error)[0][:200], name) from None
    except UnicodeDecodeError:
        raise SaveError("damaged", "it is not UTF-8 text") from None
    except ValueError as error:
        raise SaveError("damaged", str(error)[:200], name) from None
    raise SaveError("newer", f"it has format {header.format}", name)


def _without_sizes(text: str) -> str:
    """Up to format 2 a lawn's size changed from call to call, and each offer held one."""

    def trimmed(table: dict[str, Any]) -> dict[str, Any]:
        if "firmness" in table:
            table.pop("size", None)
        return table

    return json.dumps(json.loads(text, object_hook=trimmed))


def _from_format_1(company: Company, game: GameState) -> None:
    # It counted encounters, which are the jobs only if none was ever abandoned.
    state, change = company.state, company.game.last_change
    if change and game.encounters == state.stats.jobs:
        state.stepped_after_job = change.encounter
    if state.depot_day:
        state.stages = dict.fromkeys(depot.plots(company), state.depot_day)
        showpieces.offer_finale(company)
    for household, client in state.clients.items():
        if client.jobs:  # with no score, so that the next visit takes the photo
            medal = album.medal_for(client.stars)
            state.album[household] = AlbumPage(medal, client.stars, 0, client.last_day)
    goals.set_new(company)
    company.unread.clear()


def _forget_what_the_tuning_lacks(company: Company) -> None:
    """Nothing that was earned goes with these, so they need not stop a company from opening."""
    state, rules = company.state, company.rules
    state.goals = [goal for goal in state.goals if goal.key in rules.goals]
    state.contracts = [it for it in state.contracts if it.household in rules.households]
    state.listings = [it for it in state.listings if it.mower.model in rules.mowers]
    state.offers = [
        it
        for it in state.offers
        if it.household in rules.households and it.showpiece in ("", *rules.showpieces)
    ]


def _check(company: Company) -> None:
    """What field types cannot say: that the parts fit each other and the tuning."""
    state, rules = company.state, company.rules
    mowers = state.mowers + [listing.mower for listing in state.listings]
    ids = [
        thing.id
        for things in (mowers, state.offers, state.bills, state.contracts)
        for thing in things
    ]
    checks = {
        "the name is empty or too long": 0 < len(state.name) <= NAME_LIMIT,
        "the cash does not match the ledger": state.books.cash == sum(state.books.totals.values()),
        "more jobs are done than fit the day": state.jobs_done <= state.jobs_today,
        "its ids clash": len(set(ids)) == len(ids) and max(ids, default=0) <= state.last_id,
        "a bill is for nothing": all(bill.owed and bill.price.amount > 0 for bill in state.bills),
        "no mower is in use": any(mower.id == state.mower_in_use for mower in state.mowers),
        "a household was mown on a day to come": all(
            client.last_day <= state.day for client in state.clients.values()
        ),
        "it has a mower that the tuning lacks": all(
            mower.model in rules.mowers for mower in mowers
        ),
        "a mower has the wrong parts": all(
            set(mower.condition) == set(PARTS)
            and set(mower.since_care) == set(CARE)
            and mower.fault in ("", *PARTS)
            for mower in mowers
        ),
        "it has a tool that the tuning lacks": state.tools.keys() <= rules.tools.keys(),
        "a used mower is worn out": all(
            min(listing.mower.condition.values(), default=0) > 0 for listing in state.listings
        ),
    }
    for problem, holds in checks.items():
        if not holds:
            raise ValueError(problem)
