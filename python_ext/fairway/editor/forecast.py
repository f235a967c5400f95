"""How modelled players fare under one node's settings, worked out a moment at a time."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Protocol, TypedDict

from fairway.editor.curve_tables import strength_at
from fairway.editor.views import Chart, Grid, Line
from fairway.games import known_games, resolve
from fairway.simulation.dial_strength import dial_strength
from fairway.simulation.fighters import KINDS, fighter_of
from fairway.simulation.fights import RunSummary, losses_to_ease, play_fights, summarise
from fairway.tuning.director_settings import DirectorSettings
from fairway.tuning.model import Tuning

ROUNDS = 24  # a multiple of every kind's number of fighters
_FIGHTS = 300
_CHARTED_KINDS = ("improving", "steady", "tiring")
_CHARTED_FIGHTS = range(0, _FIGHTS, 5)


class GamePlayers(Protocol):
    """A game's own modelled players.

    `GameEntry.forecast` names a function of `(tuning, curve, settings, adaptive)` that gives one
    of these, or None for a curve that is not that game's.
    """

    title: str  # heads its rows
    chart_title: str

    def play(self, seed: int) -> Iterator[None]:
        """One more run for each player. It yields every millisecond or so."""

    def means(self) -> Mapping[str, tuple[float, float, float]]:
        """Each player's win rate, changes of step and level, over the runs so far."""

    def win_rates(self) -> Mapping[str, Sequence[float]]:
        """Each player's win rate on each level."""

    def remarks(self) -> Sequence[str]: ...


class Figures(TypedDict):
    runs: int
    of: int
    players: Grid
    chart: Chart
    remarks: list[str]


class Forecast:
    """Each round adds a seed, so rough figures come at once and then settle."""

    def __init__(
        self, tuning: Tuning, curve: str | None, nodes: DirectorSettings, adaptive: bool, level: str
    ) -> None:
        """The players are a match for the node's `base_strength`, on the default level."""
        settings, adaptive, _ = tuning.steering(nodes, adaptive, level)
        self._settings, self._adaptive = settings, adaptive
        self._dials = dial_strength(tuning, level)
        self._handicap = math.log(self._dials / nodes.base_strength, 1.1)
        makers = [resolve(game.forecast) for game in known_games() if game.forecast and curve]
        found = (make(tuning, curve, settings, adaptive) for make in makers)
        self._games: list[GamePlayers] = [players for players in found if players]
        self._summaries: dict[str, list[RunSummary]] = {kind: [] for kind in KINDS}
        self._steps: dict[str, list[list[int]]] = {kind: [] for kind in KINDS}

    def work(self) -> Iterator[Figures | None]:
        """Yields None every millisecond or so, and the figures so far after each round."""
        remarks = list(self._remarks())
        for seed in range(ROUNDS):
            yield from self._fight(seed)
            for game in self._games:
                yield from game.play(seed)
            yield {
                "runs": seed + 1,
                "of": ROUNDS,
                "players": self._players(),
                "chart": self._level_chart(self._games[0]) if self._games else self._step_chart(),
                "remarks": remarks + [line for game in self._games for line in game.remarks()],
            }

    def _remarks(self) -> Iterator[str]:
        settings = self._settings
        if not self._adaptive:
            yield f"The director is off: strength stays {settings.base_strength:.3g}."
        else:
            low = strength_at(settings, -settings.max_ease)
            high = strength_at(settings, settings.max_toughen)
            yield f"The director aims for {settings.target:.0%}."
            yield f"Strength runs from {low:.3g} to {high:.3g}."
            if relief := losses_to_ease(settings):
                yield f"Once it has settled, {relief} losses in a row make it ease."
        if self._dials != 1:
            yield (
                f"This level's dials are taken to make fights {self._dials:.3g} times as hard. "
                "The random player wins 70% whatever happens."
            )

    def _fight(self, seed: int) -> Iterator[None]:
        for kind in KINDS:
            fights = []
            fighter = fighter_of(kind, seed)
            fighter = replace(fighter, skill=fighter.skill - self._handicap)
            for fight in play_fights(self._settings, fighter, _FIGHTS, seed, self._adaptive):
                fights.append(fight)
                if len(fights) % 50 == 0:
                    yield
            self._summaries[kind].append(summarise(fights, self._settings.target))
            self._steps[kind].append([fight.step for fight in fights])

    def _players(self) -> Grid:
        rows: list[list[str]] = []
        for game in self._games:
            rows.append([game.title])
            for name, (wins, changes, level) in game.means().items():
                rows.append([name, f"{wins:.0%}", f"{changes:.1f}", f"{level:.1f}"])
        rows += [["Any game"]] if self._games else []
        for kind, runs in self._summaries.items():
            wins, changes = fmean(r.win_rate for r in runs), fmean(r.changes for r in runs)
            rows.append([kind, f"{wins:.0%}", f"{changes:.1f}"])
        return {
            "headings": ["Player", "Wins", "Steps"] + (["Level"] if self._games else []),
            "rows": [[{"text": text} for text in row] for row in rows],
        }

    def _level_chart(self, game: GamePlayers) -> Chart:
        lines = [
            Line(label=name, x=list(range(1, len(rates) + 1)), y=list(rates))
            for name, rates in game.win_rates().items()
        ]
        target, tolerance = self._settings.target, self._settings.tolerance
        chart = Chart(title=game.chart_title, x_label="Level", unit="share", lines=lines)
        if self._adaptive:
            chart["band"] = [target - tolerance, target + tolerance]
        return chart

    def _step_chart(self) -> Chart:
        lines = [
            Line(
                label=kind,
                x=list(_CHARTED_FIGHTS),
                y=[fmean(run[fight] for run in self._steps[kind]) for fight in _CHARTED_FIGHTS],
            )
            for kind in _CHARTED_KINDS
        ]
        title = f"The mean step over {_FIGHTS} encounters"
        return Chart(title=title, x_label="Encounter", unit="whole", lines=lines)
