"""Each household's story: a chapter a visit, a request on the way, and a keepsake at the end."""

from fairway_games.company.business import Business
from fairway_games.company.lawns import Lawn
from fairway_games.company.tuning.households import Request
from fairway_games.company.village import deeds
from fairway_games.company.words import Text, say
from fairway_games.company.work.outcome import Outcome


def is_told(business: Business, lawn: Lawn) -> bool:
    return 0 < lawn.chapters <= business.client(lawn.household).chapter


def open_request(business: Business, lawn: Lawn) -> Request | None:
    """The request that the next visit could meet."""
    return lawn.request if lawn.request_after == business.client(lawn.id).chapter else None


def on_the_phone(business: Business, lawn: Lawn) -> Text:
    """The next chapter's opening, or small talk, taken in turn so that none comes round soon."""
    if lawn.showpiece:
        return say(lawn.showpiece.line)
    household, client = business.rules.households[lawn.id], business.client(lawn.id)
    if client.chapter < lawn.chapters and not client.asked:
        return say(household.story[client.chapter][0])
    return say(household.lines[client.jobs % len(household.lines)])


def welcome(business: Business, lawn: Lawn) -> Text | None:
    """What is said in the garden."""
    rules = business.rules
    lines = rules.temperaments[rules.households[lawn.household].temperament].welcomes
    turn = business.state.showpieces_offered if lawn.showpiece else business.client(lawn.id).jobs
    return say(lines[turn % len(lines)]) if lines else None


def verdict(business: Business, lawn: Lawn, won: bool) -> Text:
    if lawn.showpiece:
        return say(lawn.showpiece.pleased if won else lawn.showpiece.cross)
    household = business.rules.households[lawn.id]
    lines = household.pleased if won else household.cross
    return say(lines[(business.client(lawn.id).jobs - 1) % len(lines)])


def move_on(business: Business, outcome: Outcome) -> None:
    """After a finished visit. An unmet request holds the story where it is."""
    lawn = outcome.job.lawn
    client = business.state.clients[lawn.id]
    if client.chapter >= lawn.chapters:
        return
    if client.chapter == lawn.request_after and (request := lawn.request):
        outcome.request_met = deeds.TESTS[request.deed](outcome, business.rules.deeds)
        if not outcome.request_met:
            client.asked = True
            return
    client.chapter, client.asked = client.chapter + 1, False
    outcome.chapter = client.chapter
    if client.chapter == lawn.chapters and (gift := business.rules.households[lawn.id].keepsake):
        business.meet("keepsake", lawn.id)
        news = say("A keepsake from {client}: {keepsake}.", client=lawn.client, keepsake=gift)
        business.tell("story", "good", news)
