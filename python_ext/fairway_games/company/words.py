"""What the company says: English templates with arguments, which the engine translates."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

from fairway import UsageError
from fairway_games.company.limits import Most

Topic = Literal[
    "phone", "shed", "shop", "self", "bills", "depot", "day", "save",
    "goal", "story", "weather", "contract", "fete", "tools",
]  # fmt: skip
Tone = Literal["good", "bad", "info"]


class Nothing(TypedDict):
    """What a screen gets in place of a record that is missing: `{}`, never null."""


class TextView(TypedDict):
    """An English template and its arguments."""

    text: Annotated[str, Most(600)]
    args: dict[str, str | int]


class NoticeView(TextView):
    topic: Topic
    tone: Tone


class ReplyView(TypedDict):
    """What came of a command."""

    ok: bool
    notices: list[NoticeView]


@dataclass(slots=True)
class Text:
    text: str
    args: dict[str, str | int]

    def __str__(self) -> str:
        return self.text.format_map(self.args)

    def shown(self) -> TextView:
        return {"text": self.text, "args": dict(self.args)}


@dataclass(slots=True)
class Notice:
    topic: Topic
    tone: Tone
    says: Text

    def shown(self) -> NoticeView:
        return {**self.says.shown(), "topic": self.topic, "tone": self.tone}


def say(text: str, /, **args: str | int) -> Text:
    return Text(text, args)


def shown(text: Text | None) -> TextView | Nothing:
    return text.shown() if text else {}


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def percent(share: float) -> int:
    return round(share * 100)


class RefusedError(UsageError):
    """A thing a player may well try, and why it cannot be done. Nothing has changed."""

    def __init__(self, why: Text) -> None:
        super().__init__(str(why))
        self.why = why
