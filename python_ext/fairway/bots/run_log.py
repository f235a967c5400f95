"""The bots' runs as a playtest log, in which each run is a player."""

import secrets
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from fairway.bots.runs import Run
from fairway.bots.trials import short_name
from fairway.results.log import Ended, Limit


def log_text(runs: Sequence[Run]) -> str:
    counts, lines = Counter[str](), list[Ended]()
    for run in runs:
        counts[run.bot] += 1
        lines += _lines(run, f"bot:{short_name(run.bot)[:100]}:{counts[run.bot]}")
    return "".join(f"{line.model_dump_json()}\n" for line in lines)


def _lines(run: Run, player: str) -> Iterator[Ended]:
    session, settings, now = secrets.token_hex(8), run.settings, datetime.now(UTC)
    limits: dict[int, Limit] = {settings.max_toughen: "ceiling", -settings.max_ease: "floor"}
    for encounter, outcome in run.attempts:
        yield Ended(
            format=2,
            player=player,
            session=session,
            number=encounter.id,
            time=now,
            encounter=encounter.name,
            preset=run.preset,
            target=encounter.target,
            strength=float(f"{encounter.strength:.6g}"),
            step=encounter.step,
            step_size=settings.step_size,
            limit=limits.get(encounter.step, "") if encounter.adaptive else "",
            own_strength=run.subject.spec(encounter.name).strength,
            par=encounter.par,
            tuning=run.subject.tuning.mark,
            seconds=None,
            won=outcome.won,
            fair=True,
            margin=None,
            score=outcome.score,
        )
