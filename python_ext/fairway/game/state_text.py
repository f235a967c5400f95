"""A game's state, or a player's profile, as text for a project to keep inside its own save."""

from typing import TypeVar

from pydantic import BaseModel, ValidationError

from fairway.errors import UsageError
from fairway.game import profile, state
from fairway.game.game import Game
from fairway.validation import problems

MAX_CHARACTERS = 4_000_000
_M = TypeVar("_M", bound=BaseModel)


class _Header(BaseModel, defer_build=True):
    format: int
    progression: object = None  # only a game's state has one


def dump_state(game: Game) -> str:
    return game.snapshot().model_dump_json()


def parse_state(text: str) -> state.GameState:
    return _parse(text, state.GameState, state.FORMAT, "state")


def parse_profile(text: str) -> profile.Profile:
    """Empty text is a player who is not yet known."""
    return _parse(text, profile.Profile, profile.FORMAT, "profile") if text else profile.Profile()


def _parse(text: str, model: type[_M], newest: int, what: str) -> _M:
    if len(text) > MAX_CHARACTERS:
        raise UsageError(f"the {what} is over 4 MB; pass the text that save_{what}() gave")
    text = text.removeprefix("\ufeff")
    try:
        header = _Header.model_validate_json(text)
        if header.progression and model is profile.Profile:
            fix = "it is a game's state, so pass it to load_state()"
            raise UsageError(f"this is not text that save_{what}() gave: {fix}")
        if (version := header.format) > newest:
            raise UsageError(f"the {what} has format {version}, from a newer Fairway; update it")
        return model.model_validate_json(text)
    except ValidationError as error:
        found = "; ".join(problems(error))
        raise UsageError(f"this is not text that save_{what}() gave: {found}") from None
