"""What the company says: English templates with arguments, which the engine translates."""

from dataclasses import dataclass
from typing import Any, Literal

from fairway import UsageError

Topic = Literal["phone", "shed", "shop", "self", "bills", "depot", "day", "save"]
Tone = Literal["good", "bad", "info"]
Shown = dict[str, Any]


@dataclass(slots=True)
class Text:
    text: str
    args: dict[str, str | int]

    def __str__(self) -> str:
        return self.text.format_map(self.args)

    def shown(self) -> Shown:
        return {"text": self.text, "args": dict(self.args)}


@dataclass(slots=True)
class Notice:
    topic: Topic
    tone: Tone
    says: Text

    def shown(self) -> Shown:
        return {**self.says.shown(), "topic": self.topic, "tone": self.tone}


def say(text: str, /, **args: str | int) -> Text:
    return Text(text, args)


def shown(text: Text | None) -> Shown:
    return text.shown() if text else {}


def percent(share: float) -> int:
    return round(share * 100)


class RefusedError(UsageError):
    """A thing a player may well try, and why it cannot be done. Nothing has changed."""

    def __init__(self, why: Text) -> None:
        super().__init__(str(why))
        self.why = why
