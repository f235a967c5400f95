"""How a modelled owner keeps the mower and tools going."""

from fairway_games.company.owners.attempt import attempt
from fairway_games.company.owners.habits import Habits
from fairway_games.company.rules.actions import act
from fairway_games.company.rules.machines import machine, shed
from fairway_games.company.state.company import Company
from fairway_games.company.tuning.kinds import CARE, PARTS


class Mechanic:
    def __init__(self, company: Company, habits: Habits) -> None:
        self._company, self._habits = company, habits

    def get_it_running(self) -> None:
        company, mower = self._company, self._company.mower
        for part in PARTS:
            if shed.item_state(company, mower, part) == "broken":
                self._repair(part)
        if machine.is_broken(mower) and not attempt(company, f"patch/{mower.id}"):
            spare = next(other for other in company.state.mowers if not machine.is_broken(other))
            act(company, f"use/{spare.id}")

    def look_after_kit(self) -> None:
        company, habits, best = self._company, self._habits, self._company.mower
        for mower in company.state.mowers:
            if machine.reach(company, mower.model) > machine.reach(company, best.model):
                act(company, f"use/{mower.id}")
                best = mower
        if best.fault and best.fault_known and habits.looks_over:
            attempt(company, f"desk/{best.id}/{best.fault}")
        if best.crankshaft_bent:
            self._repair("engine")
        if machine.blade_is_bent(company, best):
            self._repair("blade")
        for part in PARTS:
            if best.condition[part] < habits.repairs_below:
                self._repair(part)
        for item in CARE:
            if best.since_care[item] >= machine.care_interval(company, item) * habits.care_at:
                self._repair(item)
        for tool, left in company.state.tools.items():
            if left <= habits.repairs_below:
                self._mend(f"mend_tool/{tool}", f"desk_tool/{tool}", shed.own_repair_level(company))

    def _repair(self, item: str) -> None:
        company, mower = self._company, self._company.mower.id
        level = shed.own_repair_level(company) if item in PARTS else 1
        self._mend(f"diy/{mower}/{item}", f"desk/{mower}/{item}", level)

    def _mend(self, diy: str, desk: str, level: float) -> None:
        """A part done at home may not last as long, so that must be much the cheaper way."""
        company = self._company
        cheaper = shed.own_repair_price(company) <= company.difficulty.mishaps.service * level**2
        at_home = self._habits.does_it_themselves and cheaper and company.hours_left
        if at_home and attempt(company, diy):
            return
        if not attempt(company, desk):
            attempt(company, diy)
