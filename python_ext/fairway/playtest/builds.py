"""Tells a game's builds apart: by its version, and by the mark of its tuning."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from copy import deepcopy

from fairway.errors import UsageError
from fairway.playtest.report import BuildReport
from fairway.results.results import FAIR, Context, Results
from fairway.validation import suggestion
from fairway.words import in_natural_order, listed

ALL = "all"


def _name_of(context: Context) -> str:
    return "+".join(filter(None, (context.version, context.mark)))


class _Builds:
    def __init__(self, results: Results) -> None:
        self._results = results
        self._contexts = {_name_of(each): each for each in results.contexts if _name_of(each)}
        names = list(map(_name_of, results.contexts))
        players: dict[str, set[int]] = {name: set() for name in self._contexts}
        self._sums = {name: [0, 0] for name in players}
        firsts = dict.fromkeys(players, math.inf)
        for row in range(len(results)) if players else ():
            if name := names[results.context[row]]:
                players[name].add(results.player[row])
                if results.time[row] < firsts[name]:
                    firsts[name] = results.time[row]
                if results.status[row] == FAIR:
                    self._sums[name][0] += results.wins[row] + results.losses[row]
                    self._sums[name][1] += results.wins[row]
        self._players = players
        # Oldest first, by when each was first played: a tester may go on with an old one.
        self.names = sorted(players, key=lambda name: (firsts[name], in_natural_order(name)))
        dated = [name for name in self.names if firsts[name] < math.inf]
        if dated:
            self._place_by_version(dated, self.names[len(dated) :])

    def _place_by_version(self, dated: Sequence[str], undated: Sequence[str]) -> None:
        """A table without times is not newer than a log of a later version."""
        versions = {name: in_natural_order(each.version) for name, each in self._contexts.items()}
        places = {name: (at, 1) for at, name in enumerate(dated)}
        for name in undated:
            later = (at for at, other in enumerate(dated) if versions[other] > versions[name])
            places[name] = next(later, len(dated)), 0
        self.names.sort(key=places.__getitem__)

    def named(self, typed: Sequence[str]) -> set[str]:
        """A build is known by its whole name, its version or its mark."""
        found: set[str] = set()
        for each in typed:
            fitting = {n for n, c in self._contexts.items() if each in (n, c.version, c.mark, ALL)}
            fitting |= {""} if each == ALL else set()
            if not fitting:
                hint = suggestion(each, self.names) or "The files name no build."
                raise UsageError(f"there is no file, folder or build {each!r:.100}. {hint}")
            found |= fitting
        return found

    def current(self, against: Collection[str], mark: str) -> set[str]:
        """The builds with the tuning `mark`, or else the newest, and the results that name none.

        Against some of them, it is those that came after, or else the rest. A table has no mark, so
        it goes with the logs of its version.
        """
        after = self.names[max(map(self.names.index, against), default=-1) + 1 :]
        rest = after or [name for name in self.names if name not in against]
        builds = {name: self._contexts[name] for name in rest}
        logged = {each.version: each.mark for each in builds.values() if each.mark}
        marks = {name: each.mark or logged.get(each.version, "") for name, each in builds.items()}
        if rest and not (mark and mark in marks.values()):
            mark = marks[self._in_use(rest)]
        return {name for name in rest if marks[name] == mark} | {""}

    def _in_use(self, names: Sequence[str]) -> str:
        """The last, unless most of its players went back to another tuning, as after an undo."""
        results, newest = self._results, names[-1]
        version = self._contexts[newest].version
        rivals = {name for name in names if self._contexts[name].version == version}
        if len(rivals) == 1:
            return newest
        played = list(map(_name_of, results.contexts))
        latest = dict.fromkeys(self._players[newest], (-math.inf, newest))
        for row, player in enumerate(results.player):
            name = played[results.context[row]]
            if player in latest and name in rivals and results.time[row] > latest[player][0]:
                latest[player] = results.time[row], name
        [(name, players)] = Counter(name for _, name in latest.values()).most_common(1)
        return name if 2 * players > len(latest) else newest

    def superseded(self, names: Collection[str]) -> set[str]:
        """Those of `names` that are here, if a later build is too."""
        return set() if set(self.names[-1:]) <= set(names) else set(self.names) & set(names)

    def reports(self, shown: Collection[str]) -> list[BuildReport]:
        return [
            BuildReport(
                name, len(self._players[name]), attempts, wins / (attempts or 1), name in shown
            )
            for name in self.names
            for attempts, wins in [self._sums[name]]
        ]


def split(
    results: Results,
    build: str,
    against: Sequence[str],
    old_files: Results | None = None,
    mark: str = "",
) -> tuple[list[BuildReport], Results | None]:
    """Leaves in `results` the `build` asked for, or else the tuning `mark`, or else the newest.

    Gives the figures of every build, and the results of those named in `against`. The builds in
    `old_files` are not taken for new, although they may have the same tuning.
    """
    builds, old = _Builds(results), None
    older = builds.named(against)
    past = older | builds.superseded(set(map(_name_of, old_files.contexts if old_files else ())))
    shown = (builds.named([build]) if build else builds.current(past, mark)) - older
    if older:
        if shown.isdisjoint(map(_name_of, results.contexts)):
            raise UsageError(f"the files hold no build to compare with {listed(sorted(older))}")
        _keep(old := deepcopy(results), older)
    _keep(results, shown)
    if left := [name for name in builds.names[::-1] if name not in shown | older]:
        results.notes.append(f"Left out the results of other builds: {listed(left)}.")
    return builds.reports(shown), old


def _keep(results: Results, names: Collection[str]) -> None:
    wanted = [_name_of(each) in names for each in results.contexts]
    if not all(wanted):
        results.keep(bytes(map(wanted.__getitem__, results.context)))
