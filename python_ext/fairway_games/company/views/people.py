"""The households, their stories, and the ending that gathers them."""

from typing import TypedDict

from fairway_games.clicker.stall import PRIZES
from fairway_games.company.company import Company
from fairway_games.company.lawns import Lawn
from fairway_games.company.state import Offer
from fairway_games.company.tuning.kinds import GRANDMA
from fairway_games.company.views import phone
from fairway_games.company.village import album, stories
from fairway_games.company.words import Nothing, TextView, say
from fairway_games.company.work import apprentice


class RequestView(TypedDict):
    text: TextView
    done: bool


class KeepsakeView(TypedDict):
    id: str
    label: str
    owned: bool


class HouseholdView(TypedDict):
    id: str
    client: str
    street: str
    garden: str
    temperament: str
    blurb: str
    open: bool
    jobs: int
    stars: int
    medal: str
    mastered: bool
    hopes: list[TextView]
    chapter: int
    chapters: int
    story: list[TextView]
    request: RequestView | Nothing
    keepsake: KeepsakeView


class GuestView(TypedDict):
    household: str
    client: str
    line: TextView


class AmbitionView(TypedDict):
    id: str
    text: TextView
    done: int
    needed: int


class EndingView(TypedDict):
    reached: bool
    day: int
    guests: list[GuestView]
    ambitions: list[AmbitionView]


def household_view(company: Company, lawn: Lawn) -> HouseholdView:
    household, client = company.rules.households[lawn.id], company.client(lawn.id)
    temperament, request = company.rules.temperaments[household.temperament], lawn.request
    usual = Offer(0, lawn.id, 0, 1, lawn.grass, 1, 0, 0)
    return {
        "id": lawn.id,
        "client": lawn.client,
        "street": lawn.street,
        "garden": lawn.garden,
        "temperament": temperament.label,
        "blurb": temperament.blurb,
        "open": lawn.id == GRANDMA or any(lawn is caller for caller in company.callers),
        "jobs": client.jobs,
        "stars": client.stars,
        "medal": album.medal_of(company, lawn.id),
        "mastered": apprentice.is_mastered(company, lawn.id),
        "hopes": phone.finish_hopes(phone.standards_now(company, lawn, usual)),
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
