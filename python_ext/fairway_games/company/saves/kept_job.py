"""The job under way, as a save keeps it.

The rest of the save is the company as it was when the job began. Nothing is paid or charged until
the job ends, in the same write that takes the job out of the save, so nothing can count twice.
"""

import json
from collections.abc import Mapping
from typing import Annotated, Literal, TypedDict

from pydantic import JsonValue, ValidationError

from fairway import UsageError
from fairway.kit import Model, Range, Share, problems
from fairway_games.company.limits import Count, Id
from fairway_games.company.rules import play
from fairway_games.company.rules.work.jobs import MOST_CREW
from fairway_games.company.state.company import Company
from fairway_games.company.state.result import JobResult
from fairway_games.company.state.saved import Offer
from fairway_games.company.words import Nothing, say


class KeptJobView(TypedDict):
    """A job that was stopped part-way."""

    client: str
    household: Id
    title: str
    coverage: Share
    crew: Count
    can_finish: bool


class KeptJob(Model):
    """`lawn` is the mowing scene's own record, and means nothing here."""

    format: Literal[1]
    offer: Count
    crew: Annotated[int, Range(1, MOST_CREW)]
    result: JobResult
    lawn: dict[str, JsonValue]


def keep(company: Company, result: JobResult, lawn: Mapping[str, JsonValue]) -> None:
    job = play.job_under_way(company)
    try:
        kept = KeptJob(format=1, offer=job.offer.id, crew=job.crew, result=result, lawn={**lawn})
    except ValidationError as error:
        raise UsageError(f"a lawn must be plain JSON: {problems(error)[0]}") from None
    company.state.kept_job = kept.model_dump(mode="json")


def forget(company: Company) -> None:
    company.state.kept_job = {}


def take_up(company: Company) -> KeptJob | None:
    """Begins again the job that a newly opened company had under way, if it can be carried on."""
    if not company.state.kept_job:
        return None
    if not (found := _find(company)):
        forget(company)
        news = say("The job that you had under way could not be opened. It has cost you nothing.")
        company.tell("save", "bad", news)
        return None
    kept, offer = found
    play.begin_job(company, offer, kept.crew)
    if kept.lawn:
        return kept
    forget(company)
    play.finish_job(company, kept.result)
    return None


def kept_job_view(company: Company) -> KeptJobView | Nothing:
    if not (found := _find(company)) or not found[0].lawn:
        return {}
    kept, lawn = found[0], company.lawn(found[1])
    return KeptJobView(
        client=lawn.client,
        household=lawn.household,
        title=lawn.showpiece.label if lawn.showpiece else "",
        coverage=float(kept.result.coverage),
        crew=kept.crew,
        can_finish=kept.result.fair,
    )


def _find(company: Company) -> tuple[KeptJob, Offer] | None:
    try:
        kept = KeptJob.model_validate_json(json.dumps(company.state.kept_job))
    except ValidationError:
        return None
    return next(((kept, it) for it in company.state.offers if it.id == kept.offer), None)
