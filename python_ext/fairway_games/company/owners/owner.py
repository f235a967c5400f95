"""Modelled owners. They know only what the screens show, and act only through `Company.act`."""

from fairway_games.company.company import Company
from fairway_games.company.machines import machine, shed, shop
from fairway_games.company.owners.habits import Habits
from fairway_games.company.state import Offer
from fairway_games.company.tuning import CARE, PARTS
from fairway_games.company.words import RefusedError
from fairway_games.company.work import body, phone

_NO_UPGRADES_PAST = 0.6  # of the depot's price, saved


class Owner:
    def __init__(self, company: Company, habits: Habits, upgrades: bool = True) -> None:
        self._company, self._habits, self._upgrades = company, habits, upgrades
        self._asks = sorted(company.rules.haggles.items(), key=lambda item: -item[1].extra)
        self._models = sorted(
            shop.models_on_sale(company), key=lambda model: -machine.reach(company, model)
        )

    def next_offer(self) -> Offer | None:
        """Gets ready for a job and picks one, if there is time and work."""
        company, habits = self._company, self._habits
        while company.jobs_left:
            self._get_it_running()
            if not company.state.offers and not (habits.delivers_flyers and self._try("flyers")):
                return None
            offers = company.state.offers
            offer = max(offers, key=self._appeal) if habits.picks_best_offer else offers[0]
            self._haggle(offer)
            if offer in company.state.offers:
                return offer
        return None

    def spend_evening(self) -> None:
        company, state = self._company, self._company.state
        if state.books.cash >= company.rules.money.depot_price and self._try("depot"):
            return
        if company.jobs_left and state.bills:
            self._try(f"work_off/{state.bills[0].id}")
        wanted = min(1.0, company.rules.body.marks[-1] + self._habits.muscle_margin)
        if body.muscle_tomorrow(company) < wanted:
            self._try("train")
        self._look_after_mower()
        if state.ears > self._habits.defenders_at and not state.has_defenders:
            self._try("defenders")
        if self._upgrades:
            self._upgrade()
        for bill in state.bills:
            if bill.due_day <= state.day and bill.owed > state.books.cash and not bill.instalment:
                self._try(f"split/{bill.id}")

    def _appeal(self, offer: Offer) -> float:
        """Pay, with a lean towards the offer that a rival may take."""
        return phone.price(self._company, offer) * (1 + phone.rival_chance(self._company, offer))

    def _haggle(self, offer: Offer) -> None:
        company = self._company
        can_spare_one = len(company.state.offers) >= self._habits.bold_when_offers
        for key, ask in self._asks:
            if ask.hangs_up:
                dares = can_spare_one
            else:
                dares = phone.haggle_chance(company, offer, ask) >= self._habits.haggles_above
            if dares and self._try(f"haggle/{offer.id}/{key}"):
                return

    def _get_it_running(self) -> None:
        company, mower = self._company, self._company.mower
        if not machine.is_broken(mower):
            return
        for part in PARTS:
            if shed.item_state(company, mower, part) == "broken":
                self._repair(part)
        if machine.is_broken(mower) and not self._try(f"patch/{mower.id}"):
            spare = next(other for other in company.state.mowers if not machine.is_broken(other))
            company.act(f"use/{spare.id}")

    def _look_after_mower(self) -> None:
        company, habits = self._company, self._habits
        best = max(company.state.mowers, key=lambda mower: machine.reach(company, mower.model))
        if best is not company.mower:
            company.act(f"use/{best.id}")
        if best.fault and best.fault_known and habits.looks_over:
            self._try(f"desk/{best.id}/{best.fault}")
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

    def _repair(self, item: str) -> None:
        """A part done at home does not last as long, so that must be much the cheaper way."""
        company = self._company
        diy, desk = (f"{way}/{company.mower.id}/{item}" for way in ("diy", "desk"))
        lasts = company.rules.shed.diy_condition**2 if item in PARTS else 1
        if self._habits.does_it_themselves:
            worth_it = company.quote(diy).price.amount <= company.quote(desk).price.amount * lasts
            if worth_it and self._try(diy):
                return
        if not self._try(desk):
            self._try(diy)

    def _upgrade(self) -> None:
        company, state = self._company, self._company.state
        spare = state.books.cash - sum(bill.owed for bill in state.bills)
        if spare > company.rules.money.depot_price * _NO_UPGRADES_PAST:
            return
        least = machine.reach(company, company.mower.model) * self._habits.upgrade_step
        for model in self._models:
            if machine.reach(company, model) < least:
                return
            if self._buy(model, spare):
                for old in state.mowers[1:-1]:
                    company.act(f"sell/{old.id}")
                return

    def _buy(self, model: str, spare: int) -> bool:
        company = self._company
        for listing in company.state.listings if self._habits.buys_used else ():
            if listing.mower.model == model and listing.price <= spare:
                if self._habits.looks_over:
                    self._try(f"look_over/{listing.mower.id}")
                return self._try(f"buy_used/{listing.mower.id}")
        return company.rules.mowers[model].price <= spare and self._try(f"buy_new/{model}")

    def _try(self, action: str) -> bool:
        try:
            self._company.act(action)
        except RefusedError:
            return False
        return True
