"""A modelled owner's day. It knows only what the screens show, and does only what they offer."""

from random import Random

from fairway_games.clicker.hands.goes import modelled_go
from fairway_games.clicker.stall import PRIZES
from fairway_games.company.owners.attempt import attempt
from fairway_games.company.owners.habits import Habits
from fairway_games.company.owners.mechanic import Mechanic
from fairway_games.company.owners.shopper import Shopper
from fairway_games.company.rules.machines import machine
from fairway_games.company.rules.play import finish_stall
from fairway_games.company.rules.village import fete
from fairway_games.company.rules.work import body, contracts, haggling, phone, routine, terms
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import Offer
from fairway_games.company.tuning.kinds import GRANDMA

_PROMISED = 1e6  # the appeal of work that has been promised, which comes before any pay
_NEW = 1e5


class Owner:
    def __init__(self, company: Company, habits: Habits, random: Random, upgrades: bool) -> None:
        self._company, self._habits, self._random = company, habits, random
        self._mechanic = Mechanic(company, habits)
        self._shopper = Shopper(company, habits, upgrades)
        self._asks = sorted(company.rules.haggles.items(), key=lambda ask: -ask[1].extra)
        self._muscle = min(1.0, company.rules.body.marks[-1] + habits.muscle_margin)

    def begin_day(self) -> None:
        company = self._company
        offered = [it for it in company.state.contracts if self._habits.signs_contracts]
        for contract in sorted(offered, key=lambda contract: -contract.bonus):
            if not contract.signed and contract.due_day - company.state.day >= contract.visits:
                attempt(company, f"sign/{contract.id}")

    def next_offer(self) -> Offer | None:
        """Gets ready for a job and picks one, if there is time and work."""
        company, habits = self._company, self._habits
        while company.jobs_left:
            if machine.is_broken(company.mower):
                self._mechanic.get_it_running()
            offer = self._pick()
            if offer is None:
                if (
                    habits.delivers_flyers
                    and not company.state.offers
                    and attempt(company, "flyers")
                ):
                    continue
                return None
            if offer.rush and not habits.takes_rush:
                attempt(company, f"unhurry/{offer.id}")
            if offer.held or offer.haggled or self._haggle(offer):
                return offer
        return None

    def spend_evening(self) -> None:
        company, habits, state = self._company, self._habits, self._company.state
        self._book_ahead()
        if company.jobs_left > len(contracts.round_for_tonight(company)) and state.bills:
            attempt(company, f"work_off/{state.bills[0].id}")
        if state.muscle - body.fade_per_day(company) < self._muscle and body.can_gain(company):
            attempt(company, "train")
        self._mechanic.look_after_kit()
        if state.ears > habits.defenders_at and not state.has_defenders:
            attempt(company, "defenders")
        self._shopper.spend()
        for bill in state.bills:
            if bill.due_day <= state.day and bill.owed > state.books.cash and not bill.instalment:
                attempt(company, f"split/{bill.id}")
        if fete.opens_today(company) and len(state.prizes) < len(PRIZES):
            finish_stall(company, modelled_go(self._random, habits.stall_skill))

    def _pick(self) -> Offer | None:
        best = max(self._calls(), key=self._appeal, default=None)
        return best if best and self._appeal(best) else None

    def _calls(self) -> list[Offer]:
        company, offers = self._company, self._company.state.offers
        match self._habits.mows_routine:
            case "always":
                return offers
            case "never":
                return [offer for offer in offers if not company.is_routine(company.lawn(offer))]
        return routine.calls_for_you(company)

    def _appeal(self, offer: Offer) -> float:
        """What is new, and then pay, with a lean towards what a rival may take."""
        company, habits = self._company, self._habits
        if offer.showpiece:
            return _PROMISED if habits.mows_showpieces or offer.taken_at == phone.NEVER else 0
        news = 0.0 if company.is_routine(company.lawn(offer)) else _NEW
        if news and offer.household == GRANDMA and habits.visits_grandma:
            return _PROMISED
        if not habits.picks_best_offer:
            return news + 1
        appeal = terms.price(company, offer) * (1.0 + phone.rival_chance(company, offer))
        if offer.pattern and habits.mows_patterns:
            appeal *= 1 + company.rules.patterns[offer.pattern].bonus / 2
        return news + appeal

    def _haggle(self, offer: Offer) -> bool:
        """Whether the client is still on the line."""
        company, habits, offers = self._company, self._habits, len(self._company.state.offers)
        for key, ask in self._asks:
            if ask.hangs_up and offers < habits.bold_when_offers:
                continue
            odds = haggling.chance(company, offer, ask)
            if odds and (ask.hangs_up or odds >= habits.haggles_above):
                attempt(company, f"haggle/{offer.id}/{key}")
                break
        return offer in company.state.offers

    def _book_ahead(self) -> None:
        """Pencils in the best call that is left."""
        company = self._company
        left = [it for it in routine.calls_for_you(company) if phone.rival_chance(company, it)]
        if left and self._habits.books_ahead:
            attempt(company, f"book/{max(left, key=self._appeal).id}")
