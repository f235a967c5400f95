"""Carries a player's profile through the games that one node runs."""

from fairway.game.game import Game
from fairway.game.profile import Profile


class ProfileKeeper:
    """Until a profile is loaded, a new game knows nothing of the last: it may be someone else's."""

    def __init__(self) -> None:
        self._profile: Profile | None = None
        self._played: Game | None = None  # since `_profile` was brought up to date

    def load(self, profile: Profile, running: Game | None) -> None:
        self._profile, self._played = profile, None
        if running and running.is_unplayed:
            running.meet(profile)

    def current(self, running: Game) -> Profile:
        return self._caught_up() or running.profile(Profile())

    def introduce(self, new_game: Game) -> None:
        if profile := self._caught_up():
            new_game.meet(profile)

    def note_result(self, game: Game) -> None:
        if game is not self._played:
            self._caught_up()
        self._played = game

    def _caught_up(self) -> Profile | None:
        if self._profile and self._played:
            self._profile = self._played.profile(self._profile)
        self._played = None
        return self._profile
