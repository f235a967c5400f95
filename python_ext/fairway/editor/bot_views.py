"""What the Bots dock shows. playtest/records.gd is the other side."""

import math
from typing import TypedDict

from fairway.bots.tuned import BotCurve, TunedGame
from fairway.editor.playtest_views import Paragraph
from fairway.editor.views import Chart, Line, Note


class TunedView(TypedDict):
    settings: dict[str, float]
    reading: list[Paragraph]
    curves: Chart


def tuned_view(tuned: TunedGame) -> TunedView:
    settings = ", ".join(f"{name} = {value:g}" for name, value in tuned.settings.items())
    reading = [Paragraph(style="heading", text=settings)]
    reading += (Paragraph(style="plain", text=line) for line in tuned.words)
    curves = Chart(
        title="",
        x_label="wins by strength",
        unit="share",
        lines=[_line(bot) for bot in tuned.bots],
        x_is_log2=True,
        notes=[
            Note(x=math.log2(bot.strength), y=tuned.target, text=f"{bot.strength:.3g}")
            for bot in tuned.bots
        ],
    )
    return TunedView(settings=tuned.settings, reading=reading, curves=curves)


def _line(bot: BotCurve) -> Line:
    points = sorted(bot.curve, key=lambda point: point.strength)
    return Line(
        label=bot.bot.rpartition("/")[2],
        x=[math.log2(point.strength) for point in points],
        y=[point.chance for point in points],
        low=[point.low for point in points],
        high=[point.high for point in points],
    )
