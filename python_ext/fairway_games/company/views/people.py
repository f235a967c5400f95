"""The households, their stories, and the ending that gathers them."""

from typing import Annotated, TypedDict

from fairway_games.clicker.stall import PRIZES
from fairway_games.company.limits import Blurb, Count, Id, Most, Stars
from fairway_games.company.rules.village import album, stories
from fairway_games.company.rules.work import apprentice, terms
from fairway_games.company.rules.work.phone import callers
from fairway_games.company.state.company import Company
from fairway_games.company.tuning.kinds import GRANDMA
from fairway_games.company.tuning.lawns import Lawn
from fairway_games.company.views import phone
from fairway_games.company.views.pride import AmbitionView
from fairway_games.company.words import Nothing, TextView, say


class RequestView(TypedDict):
    text: TextView
    done: bool


class KeepsakeView(TypedDict):
    id: Id
    label: str
    owned: bool


class HouseholdView(TypedDict):
    id: Id
    client: str
    street: str
    garden: Id
    temperament: str
    blurb: Blurb
    open: bool
    jobs: Count
    stars: Stars
    medal: Id
    mastered: bool
    hopes: list[TextView]
    chapter: int
    chapters: int
    story: list[TextView]
    request: RequestView | Nothing
    keepsake: KeepsakeView


class GuestView(TypedDict):
    household: Id
    client: str
    line: TextView


class EndingView(TypedDict):
    reached: bool
    day: Count
    guests: Annotated[list[GuestView], Most(64)]
    ambitions: Annotated[list[AmbitionView], Most(16)]


def household_view(company: Company, lawn: Lawn) -> HouseholdView:
    household, client = company.rules.households[lawn.id], company.client(lawn.id)
    temperament, request = company.rules.temperaments[household.temperament], lawn.request
    return {
        "id": lawn.id,
        "client": lawn.client,
        "street": lawn.street,
        "garden": lawn.garden,
        "temperament": temperament.label,
        "blurb": temperament.blurb,
        "open": lawn.id == GRANDMA or lawn in callers(company),
        "jobs": client.jobs,
        "stars": client.stars,
        "medal": album.medal_of(company, lawn.id),
        "mastered": apprentice.is_mastered(company, lawn.id),
        "hopes": phone.finish_hopes(phone.standards_now(company, terms.usual_offer(lawn))),
        "chapter": min(client.chapter, lawn.chapters),
        "chapters": lawn.chapters,
        "story": [
            say("{first} {then}", first=first, then=then).shown()
            for first, then in household.story[: client.chapter]
        ],
        "request": (
            {"text": say(request.text).shown(), "done": client.chapter >= request.at}
            if request and client.chapter + 1 >= request.at
            else {}
        ),
        "keepsake": {
            "id": lawn.id,
            "label": household.keepsake,
            "owned": bool(household.keepsake) and stories.is_told(company, lawn),
        },
    }


def ending_view(company: Company) -> EndingView:
    """Everyone who has been mown for comes, and Grandma speaks last."""
    state, households = company.state, company.rules.households
    met = sorted((key for key in households if key in state.clients), key=GRANDMA.__eq__)
    return {
        "reached": state.finale_day > 0,
        "day": state.finale_day,
        "guests": [
            {
                "household": key,
                "client": households[key].name,
                "line": say(households[key].toast or households[key].pleased[0]).shown(),
            }
            for key in (met if state.finale_day else ())
        ],
        "ambitions": _ambitions(company),
    }


def _ambitions(company: Company) -> list[AmbitionView]:
    state, rules = company.state, company.rules
    progress = {
        "stories": (
            say("Hear every story to its end"),
            [stories.is_told(company, lawn) for lawn in company.gardens.values() if lawn.chapters],
        ),
        "gardens": (
            say("Win gold in every garden"),
            [album.medal_of(company, key) == "gold" for key in company.gardens],
        ),
        "showpieces": (
            say("Win gold on every showpiece"),
            [album.medal_of(company, key) == "gold" for key in company.showpieces],
        ),
        "rewards": (
            say("Win every paint, hat and thing for the kitchen"),
            [key in state.rewards for key in rules.rewards],
        ),
        "prizes": (say("Win every prize at the fête"), [key in state.prizes for key in PRIZES]),
        "finds": (
            say("Find everything that was lost"),
            [key in state.finds for key in rules.finds],
        ),
    }
    return [
        {"id": key, "text": text.shown(), "done": sum(steps), "needed": len(steps)}
        for key, (text, steps) in progress.items()
    ]
