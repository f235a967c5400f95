"""Has a project's bots play trials in the engine, one bot at a time."""

import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from fairway.bots.hosts import Hosts, Patience
from fairway.bots.subject import Subject
from fairway.bots.trials import Outcome, Override, Tick, Trial
from fairway.errors import UsageError

_SEEDS = 2**31


class Venue(NamedTuple):
    """The project must have been imported."""

    godot: Path
    project: Path
    seed: int = 0
    jobs: int = 2
    patience: Patience = Patience()


class Stage:
    def __init__(self, venue: Venue, subject: Subject, scratch: Path, running: ExitStack) -> None:
        self._venue, self._subject, self._scratch, self._running = venue, subject, scratch, running
        self._bot = ""
        self._hosts: dict[str, Hosts] = {}
        self._seeds: dict[str, Random] = {}
        self._played = Counter[str]()
        self._stand_ins: dict[tuple[str, Override | None], str] = {}

    def play(self, bot: str, trials: Sequence[Trial], tick: Tick) -> list[Outcome]:
        orders = [self._order(bot, trial) for trial in trials]
        results = self._hosts_of(bot).play(orders, tick)
        return [self._outcome(*each) for each in zip(trials, results, strict=True)]

    def logged(self) -> dict[str, str]:
        """Each bot's first error of those that did not stop it."""
        return {bot: hosts.first_error for bot, hosts in self._hosts.items() if hosts.first_error}

    def _hosts_of(self, bot: str) -> Hosts:
        if bot != self._bot:
            self._running.close()
            godot, project, seed, jobs, patience = self._venue
            hosts = Hosts(godot, project, bot, jobs, seed, patience)
            hosts.first_error = self.logged().get(bot, "")
            self._bot, self._hosts[bot] = bot, self._running.enter_context(hosts)
        return self._hosts[bot]

    def _order(self, bot: str, trial: Trial) -> dict[str, Any]:
        if bot not in self._seeds:
            self._seeds[bot] = Random(f"{self._venue.seed}/{bot}")
        self._played[bot] += 1
        added = {
            "id": self._played[bot],
            "seed": self._seeds[bot].randrange(_SEEDS),
            "preset": trial.preset or self._subject.tuning.default_level,
        }
        override = trial.override
        return {
            "encounter": trial.encounter._asdict() | added,
            "stand_in": self._stand_in(trial),
            "override": override[:3] if override and not override.is_dial else [],
        }

    def _stand_in(self, trial: Trial) -> str:
        if (key := (trial.preset, trial.override)) not in self._stand_ins:
            path = self._scratch / f"{len(self._stand_ins)}.toml"
            path.write_bytes(content := self._subject.stand_in(trial))
            self._stand_ins[key] = path.as_posix() if content else ""
        return self._stand_ins[key]

    def _outcome(self, trial: Trial, result: bool | float) -> Outcome:
        if isinstance(result, bool):
            return Outcome(result)
        return Outcome(self._subject.spec(trial.encounter.name).is_won_by(result), float(result))


@contextmanager
def staged(venue: Venue, subject: Subject) -> Iterator[Stage]:
    """Leaves no process behind. A `UsageError` from within gains what Godot logged."""
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as running:
        stage = Stage(venue, subject, Path(scratch), running)
        try:
            yield stage
        except UsageError as error:
            logged = [line for line in stage.logged().values() if line not in str(error)]
            if logged:
                raise UsageError(f"{error}\nGodot logged {logged[-1]}") from None
            raise
