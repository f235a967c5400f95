"""Medals, and which job's photo each lawn keeps. The photos themselves are the screens'."""

from fairway_games.company.rules.work.outcome import Outcome
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import MEDALS, AlbumPage

_BRONZE_STARS = 4
_GOLD = MEDALS.index("gold")


def medal_for(stars: int) -> int:
    """Bronze for four stars and silver for five."""
    return max(0, stars - _BRONZE_STARS + 1)


def medal_of(company: Company, lawn: str) -> str:
    page = company.state.album.get(lawn)
    return MEDALS[page.medal] if page else ""


def judge(company: Company, outcome: Outcome) -> None:
    """Gold also needs a thorough cut, and the lawn's own art: its feat, its pattern or stripes."""
    state, job, result = company.state, outcome.job, outcome.result
    art = result.feat if job.lawn.showpiece else result.stripes
    if job.offer.pattern and result.pattern > art:
        art = result.pattern
    medal, marks = medal_for(outcome.stars), company.rules.deeds
    if medal == _GOLD - 1 and result.coverage >= marks.gold_coverage and art >= marks.stripes:
        medal = _GOLD
    # Medals rank first, then stars; the rest only parts equals.
    score = (result.coverage + art + 1.0 - result.tufts) / 4.0 + (10 * medal + outcome.stars)
    page = state.album.get(job.lawn.id)
    held = page.medal if page else 0
    outcome.medal, outcome.new_medal = medal, medal > held
    if page is None or score > page.score:
        outcome.best = True
        state.album[job.lawn.id] = AlbumPage(max(medal, held), outcome.stars, score, state.day)
