"""The MowingCompany node."""

from collections.abc import Callable
from pathlib import Path
from random import SystemRandom
from typing import Any

from fairway import UsageError, load_tuning
from fairway.kit import MAX_SEED
from fairway.nodes import FairwayDifficulty, Session
from fairway_games.company import parts
from godot import OS, Node, export, exposed, signal

View = dict[str, Any]
_PREDELETE = 1
_LOCKED = "a mowing company is open on this node; call close_company() first"


@exposed(guarded=True, plain_errors=UsageError)
class MowingCompany(Node):
    """The mowing company and its saves.

    Call `attach()` with a FairwayDifficulty, then `create_company()` or `open_company()`. Show what
    `get_view()` holds, and pass an action's `id` to `act()`. Every change is saved.

    A command returns `ok` and `notices`. Misuse logs an error and changes nothing.
    """

    save_folder: str = export("", doc="An absolute path. Empty means user://companies.")

    changed = signal("A company was opened, or something in it changed.", view=dict)
    closed = signal("The company was closed.")
    save_failed = signal("An autosave failed. The earlier save is whole.", notice=dict)

    def __init__(self) -> None:
        self._session: Session | None = None
        self._opened: parts.OpenCompany | None = None
        self._problem_as_told: parts.Text | None = None

    def attach(self, difficulty: FairwayDifficulty) -> None:
        """Shares that node's game, and locks it while a company is open."""
        self._must_be_closed()
        if difficulty is None:
            raise UsageError("attach() needs a FairwayDifficulty, not null")
        self._session = difficulty.session

    def get_setup(self) -> View:
        """The `presets`, `dials` and `policies` for a new game, and the `name_limit`."""

        return dict(parts.setup_view(self._shared().tuning()))

    def describe_dials(self, dials: dict[str, str]) -> View:
        """The `label` and `tables` of a mix not yet chosen."""

        return dict(parts.dials_view(self._shared().tuning(), dials))

    def get_mowers(self) -> list[View]:
        """Every model of mower, as a job's `mower`. It needs no `attach()`."""

        rules = parts.company_tuning(self._session.tuning() if self._session else load_tuning())
        return [dict(parts.specification(rules, model)) for model in rules.mowers]

    def get_showpieces(self) -> list[View]:
        """Every showpiece, and whether any saved company has `met` it."""
        rules = parts.company_tuning(self._shared().tuning())
        return [dict(it) for it in parts.free_showpieces(rules, self._slots().milestones())]

    def list_slots(self) -> list[View]:
        """Every save, the last played first."""
        return [dict(slot) for slot in self._slots().describe_all()]

    def create_company(
        self,
        name: str,
        dials: dict[str, str],
        adaptive: bool = True,
        policy: str = "learning",
        seed: int = -1,
    ) -> View:
        """Starts, saves and opens a company. A negative `seed` picks one."""

        self._must_be_closed()
        if seed > MAX_SEED:
            raise UsageError(f"seed must be at most {MAX_SEED}")
        if policy.lower() not in parts.POLICIES:
            raise UsageError(
                f"policy must be one of {', '.join(parts.POLICIES)}, not {policy!r:.40}"
            )

        def create() -> None:
            session = self._shared()
            game = parts.new_game(
                session.tuning(),
                dials,
                seed=SystemRandom().randrange(MAX_SEED) if seed < 0 else seed,
                settings=session.settings(policy),
                adaptive=adaptive,
            )
            company, slots = parts.found_company(game, name), self._slots()
            slot = slots.save(slots.unused_id(), company)
            try:
                self._open(slots, slot, company)
            except UsageError:  # the difficulty node is another company's
                slots.delete(slot)
                raise

        return _reply(create)

    def open_company(self, slot: str) -> View:
        """Loads a slot. The director counts it as a return."""
        self._must_be_closed()
        slots = self._slots()
        return _reply(lambda: self._open(slots, slot, slots.load(slot)))

    def restore_slot(self, slot: str) -> View:
        """Goes back to a damaged slot's last good copy, keeping the damaged file beside it."""
        self._must_not_be_open(slot)
        return _reply(lambda: self._slots().restore(slot))

    def delete_slot(self, slot: str) -> View:
        """Deletes a slot that is not open."""
        self._must_not_be_open(slot)
        return _reply(lambda: self._slots().delete(slot))

    def save(self) -> View:
        """Tries again after `save_failed`."""
        opened = self._must_be_open()
        notices = opened.save()
        self.changed.emit(opened.view())
        return _refusal(opened.save_problem) if opened.save_problem else _reply(lambda: notices)

    def close_company(self, discard: bool = False) -> View:
        """Closes, with any job as last noted. If unsaved it stays open, unless `discard`."""
        opened = self._must_be_open()
        opened.wait_for_disk()
        if opened.save_problem and not discard and not (reply := self.save())["ok"]:
            return reply
        self._release()
        self.closed.emit()
        return _reply(lambda: None)

    def is_open(self) -> bool:
        """Whether a company is open."""
        return self._opened is not None

    def get_view(self) -> View:
        """Everything that the screens show."""
        return dict(self._must_be_open().view())

    def act(self, id: str) -> View:
        """Does the action with this `id` in the view."""
        opened = self._must_be_open()
        reply = _reply(lambda: opened.act(id), "day")
        if reply["ok"]:
            self._announce(opened)
        return reply

    def set_crew(self, crew: int) -> None:
        """How many will mow, 1 to 4. The view's offers are sized and priced for them."""
        opened = self._must_be_open()
        if crew != opened.company.crew:
            opened.set_crew(crew)
            self.changed.emit(opened.view())

    def start_job(self, offer: int, crew: int = 1) -> View:
        """Begins the encounter, and returns the job for the scene."""
        opened = self._must_be_open()
        job = opened.start_job(offer, crew)
        self.changed.emit(opened.view())
        return dict(job)

    def resume_job(self) -> View:
        """Takes up the view's `kept_job`: its `job`, and the `result` and `lawn` last noted."""
        opened = self._must_be_open()
        resumed = opened.resume_job()
        self.changed.emit(opened.view())
        return dict(resumed)

    def note_job(self, result: dict[str, Any], lawn: dict[str, Any] = {}) -> None:  # noqa: B006
        """Saves how the job stands. With no `lawn` to resume, it ends there if the game does."""
        opened = self._must_be_open()
        if opened.save_problem != self._problem_as_told:  # an earlier note has since been written
            self._announce(opened)
        opened.note_job(result, lawn)

    def finish_job(self, result: dict[str, Any]) -> View:
        """Ends the encounter with what the scene reported, and returns the review."""
        opened = self._must_be_open()
        review = opened.finish_job(result)
        self._announce(opened)
        return dict(review)

    def finish_stall(self, result: dict[str, Any]) -> View:
        """Keeps the medal and prizes from a go at the fête's stall."""
        opened = self._must_be_open()
        reply = _reply(lambda: opened.finish_stall(result), "fete")
        if reply["ok"]:
            self._announce(opened)
        return reply

    def _notification(self, what: int) -> None:
        if what == _PREDELETE:
            self._release()

    def _open(self, slots: parts.Slots, slot: str, company: parts.Company) -> None:

        self._shared().adopt(company.game)
        self._opened = parts.OpenCompany(slots, slot, company)
        self._shared().lock(_LOCKED)
        self.changed.emit(self._opened.view())

    def _release(self) -> None:
        if self._opened:
            self._opened.wait_for_disk()
            parts.drop_job(self._opened.company)
            self._opened = None
            self._shared().unlock()

    def _announce(self, opened: parts.OpenCompany) -> None:
        problem = self._problem_as_told = opened.save_problem
        self.changed.emit(opened.view())
        if problem:
            self.save_failed.emit(_refusal(problem)["notices"][0])

    def _slots(self) -> parts.Slots:

        folder = Path(self.save_folder or f"{OS.get_user_data_dir()}/companies")
        if not folder.is_absolute():
            raise UsageError("save_folder must be absolute; use ProjectSettings.globalize_path()")
        return parts.Slots(folder, self._shared().tuning())

    def _shared(self) -> Session:
        if self._session is None:
            raise UsageError("there is no FairwayDifficulty to share; call attach() first")
        return self._session

    def _must_be_open(self) -> parts.OpenCompany:
        if self._opened is None:
            raise UsageError("no company is open; call create_company() or open_company() first")
        return self._opened

    def _must_be_closed(self) -> None:
        if self._opened:
            raise UsageError("a company is already open; call close_company() first")

    def _must_not_be_open(self, slot: str) -> None:
        if self._opened and self._opened.slot == slot:
            raise UsageError("that company is open; call close_company() first")


def _reply(command: Callable[[], list[parts.Notice] | None], topic: parts.Topic = "save") -> View:
    """What a player may well try is answered, not logged as an error."""

    try:
        return dict(
            parts.ReplyView(ok=True, notices=[notice.shown() for notice in command() or ()])
        )
    except parts.RefusedError as error:
        return _refusal(error.why, topic)


def _refusal(why: parts.Text, topic: parts.Topic = "save") -> View:

    return dict(parts.ReplyView(ok=False, notices=[parts.Notice(topic, "bad", why).shown()]))
