"""`simulate director --replay`: what each director would have made of recorded results."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from fairway.simulation import Cell, Chart, Column, Findings, Series, Table
from fairway.simulation.replay import read_recording, replay
from fairway.tuning.director_settings import DirectorSettings
from fairway.tuning.model import Tuning

_MOST_CHANGES_LISTED = 40


def replay_findings(
    path: Path, directors: Mapping[str, DirectorSettings], tuning: Tuning, keeps_aims: bool
) -> Findings:
    games, notes = read_recording(path)
    played = [result for game in games for result in game]
    numbers = range(1, len(played) + 1)
    replays = {
        name: [after for game in games for after in replay(game, settings, tuning, keeps_aims)]
        for name, settings in directors.items()
    }
    changes = {
        name: [(number, after) for number, after in enumerate(afters, 1) if after.change]
        for name, afters in replays.items()
    }
    counted = sum(result.fair for result in played)
    won = sum(result.won and result.fair for result in played)
    method = (
        f"{len(played):,} results, {counted:,} of them fair, with {won:,} fair wins. "
        "They are replayed as recorded: the player does not feel a step taken here."
    )
    if len(games) > 1:
        method += f" Each of the {len(games):,} players has a director of their own."
    method = " ".join([method, *notes])

    def rows() -> Iterator[dict[str, Cell]]:
        for name, afters in replays.items():
            for number, result, after in zip(numbers, played, afters, strict=True):
                given = {"won": int(result.won), "fair": int(result.fair)}
                yield {"director": name, "encounter": number, **given, **after._asdict()}

    def chart(title: str, figure: str) -> Chart:
        series = [
            Series(name, numbers, [getattr(after, figure) for after in afters])
            for name, afters in replays.items()
        ]
        if figure == "step":
            return Chart(title, "Encounter", "Step", series, "steps")
        bands = {(s.target - s.tolerance, s.target + s.tolerance) for s in directors.values()}
        band = bands.pop() if len(bands) == 1 else None
        return Chart(title, "Encounter", "Average", series, band=band, percent=True)

    return Findings(
        title=f"The director on {path.name}",
        method=method,
        data={
            "results": len(played),
            "counted": counted,
            "won": won,
            "directors": {
                name: {
                    "settings": directors[name].model_dump(),
                    "step": afters[-1].step,
                    "state": afters[-1].state,
                    "average": afters[-1].average,
                    "changes": [
                        {"encounter": number, "step": after.step, "reason": after.reason}
                        for number, after in changes[name]
                    ],
                }
                for name, afters in replays.items()
            },
        },
        rows=rows(),
        tables=[
            Table(
                "Where each ends",
                [Column("Director"), Column("Step changes"), Column("Step"), Column("State")],
                [[n, len(changes[n]), a[-1].step, a[-1].state] for n, a in replays.items()],
            ),
            Table(
                f"Step changes (up to {_MOST_CHANGES_LISTED} each)",
                [Column("Director"), Column("After encounter"), Column("Why"), Column("To step")],
                [
                    [name, number, after.reason, after.step]
                    for name, made in changes.items()
                    for number, after in made[:_MOST_CHANGES_LISTED]
                ],
                keys=2,
            ),
        ],
        charts=[chart("The step", "step"), chart("The average and the quiet band", "average")],
    )
