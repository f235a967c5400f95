"""A game's state as text, for a project to keep inside its own save."""

from pydantic import BaseModel, ValidationError

from fairway.difficulty.game import Game, GameState
from fairway.difficulty.tuning import Tuning
from fairway.difficulty.validation import problems

MAX_CHARACTERS = 1_000_000
_FORMAT = 1


class _Header(BaseModel, defer_build=True):
    format: int


def dump_state(game: Game) -> str:
    return game.snapshot().model_dump_json()


def load_state(tuning: Tuning, text: str) -> Game:
    if len(text) > MAX_CHARACTERS:
        raise ValueError("the state is over 1 MB; pass the text that save_state() gave")
    text = text.removeprefix("\ufeff")
    try:
        if (version := _Header.model_validate_json(text).format) > _FORMAT:
            raise ValueError(f"the state has format {version}, from a newer Fairway; update it")
        return Game.restored(tuning, GameState.model_validate_json(text))
    except ValidationError as error:
        found = "; ".join(problems(error))
        raise ValueError(f"this is not text that save_state() gave: {found}") from None
