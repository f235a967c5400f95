"""Each household's story: visits with news between them, a request, and a keepsake at the end."""

from fairway_games.company.rules import novelty
from fairway_games.company.rules.village import deeds
from fairway_games.company.rules.work import phone
from fairway_games.company.rules.work.outcome import Outcome
from fairway_games.company.state.company import Company
from fairway_games.company.tuning.households import Request
from fairway_games.company.tuning.lawns import Lawn
from fairway_games.company.words import Text, say


def is_told(company: Company, lawn: Lawn) -> bool:
    return 0 < lawn.chapters <= company.client(lawn.household).chapter


def open_request(company: Company, lawn: Lawn) -> Request | None:
    """The request that the next visit could meet."""
    return lawn.request if lawn.request_after == company.client(lawn.id).chapter else None


def on_the_phone(company: Company, lawn: Lawn) -> Text:
    """The next chapter's opening, or small talk, taken in turn so that none comes round soon."""
    if lawn.showpiece:
        return say(lawn.showpiece.line)
    household, client = company.rules.households[lawn.id], company.client(lawn.id)
    if client.chapter < lawn.chapters and not client.asked:
        return say(household.story[client.chapter][0])
    return say(household.lines[client.jobs % len(household.lines)])


def welcome(company: Company, lawn: Lawn) -> Text | None:
    """What is said in the garden."""
    if lawn.showpiece:
        return say(lawn.showpiece.welcome) if lawn.showpiece.welcome else None
    rules, client, scene = company.rules, company.client(lawn.id), novelty.scene(company, lawn)
    if scene and scene.welcome and scene.at == client.chapter + 1 and not client.asked:
        return say(scene.welcome)
    lines = rules.temperaments[rules.households[lawn.id].temperament].welcomes
    return say(lines[client.jobs % len(lines)]) if lines else None


def verdict(company: Company, lawn: Lawn, won: bool) -> Text:
    if lawn.showpiece:
        return say(lawn.showpiece.pleased if won else lawn.showpiece.cross)
    household = company.rules.households[lawn.id]
    lines = household.pleased if won else household.cross
    return say(lines[(company.client(lawn.id).jobs - 1) % len(lines)])


def each_morning(company: Company) -> None:
    """Tells the chapters that take no visit. One that a waiting call has begun is left to it."""
    for key, household in company.rules.households.items():
        client = company.client(key)
        while client.chapter < len(household.story):
            if household.takes_a_visit(client.chapter + 1) or phone.call_from(company, key):
                break
            first, then = household.story[client.chapter]
            client.chapter += 1
            news = say("{client}: “{first} {then}”", client=household.name, first=first, then=then)
            company.tell("story", "info", news)


def move_on(company: Company, outcome: Outcome) -> None:
    """After a finished visit. An unmet request holds the story where it is."""
    lawn = outcome.job.lawn
    client = company.state.clients[lawn.id]
    if client.chapter >= lawn.chapters:
        return
    if client.chapter == lawn.request_after and (request := lawn.request):
        outcome.request_met = deeds.TESTS[request.deed](outcome, company.rules.deeds)
        if not outcome.request_met:
            client.asked = True
            return
    client.chapter, client.asked = client.chapter + 1, False
    outcome.chapter = client.chapter
    if client.chapter == lawn.chapters and (gift := company.rules.households[lawn.id].keepsake):
        company.meet("keepsake", lawn.id)
        news = say("A keepsake from {client}: {keepsake}.", client=lawn.client, keepsake=gift)
        company.tell("story", "good", news)
