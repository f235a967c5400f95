"""A game's state as text, for a project to keep inside its own save."""

from pydantic import BaseModel, ValidationError

from fairway.difficulty.game import Game
from fairway.difficulty.game_state import FORMAT, GameState
from fairway.difficulty.validation import problems
from fairway.errors import UsageError

MAX_CHARACTERS = 1_000_000


class _Header(BaseModel, defer_build=True):
    format: int


def dump_state(game: Game) -> str:
    return game.snapshot().model_dump_json()


def parse_state(text: str) -> GameState:
    if len(text) > MAX_CHARACTERS:
        raise UsageError("the state is over 1 MB; pass the text that save_state() gave")
    text = text.removeprefix("\ufeff")
    try:
        if (version := _Header.model_validate_json(text).format) > FORMAT:
            raise UsageError(f"the state has format {version}, from a newer Fairway; update it")
        return GameState.model_validate_json(text)
    except ValidationError as error:
        found = "; ".join(problems(error))
        raise UsageError(f"this is not text that save_state() gave: {found}") from None
