"""A modelled owner's day. It knows only what the screens show, and does only what they offer."""

from random import Random

from fairway_games.clicker.stall import PRIZES, modelled_go
from fairway_games.company.company import Company
from fairway_games.company.machines import machine
from fairway_games.company.owners.habits import Habits
from fairway_games.company.owners.mechanic import Mechanic
from fairway_games.company.owners.shopper import Shopper
from fairway_games.company.state import Offer
from fairway_games.company.tuning.kinds import GRANDMA
from fairway_games.company.village import fete
from fairway_games.company.work import apprentice, body, contracts, haggling, phone, terms

_PROMISED = 1e6  # the appeal of work that has been promised, which comes before any pay


class Owner:
    def __init__(self, company: Company, habits: Habits, random: Random, upgrades: bool) -> None:
        self._company, self._habits, self._random = company, habits, random
        self._mechanic, self._shopper = (
            Mechanic(company, habits),
            Shopper(company, habits, upgrades),
        )
        self._asks = sorted(company.rules.haggles.values(), key=lambda ask: -ask.extra)
        self._muscle = min(1.0, company.rules.body.marks[-1] + habits.muscle_margin)
        self._appeals: dict[int, float] = {}

    def begin_day(self) -> None:
        company, habits = self._company, self._habits
        for contract in company.state.contracts:
            if contract.signed or contract.stars > habits.signs_up_to:
                continue
            is_new = contract.due_day - company.state.day >= contract.visits
            if is_new and contracts.has_room(company):
                company.attempt(f"sign/{contract.id}")

    def next_offer(self) -> Offer | None:
        """Gets ready for a job and picks one, if there is time and work."""
        company, habits, state = self._company, self._habits, self._company.state
        while state.jobs_done < state.jobs_today:
            if machine.is_broken(company.mower):
                self._mechanic.get_it_running()
            offer = self._pick()
            if offer is None:
                if habits.delivers_flyers and company.attempt("flyers"):
                    continue
                return None
            if offer.held or offer.haggled or self._haggle(offer):
                return offer
        return None

    def spend_evening(self) -> None:
        company, habits, state = self._company, self._habits, self._company.state
        if state.offers and len(company.perks) > 1:
            self._clear_the_phone()
        if state.jobs_done < state.jobs_today and state.bills:
            company.attempt(f"work_off/{state.bills[0].id}")
        if state.muscle - body.fade_per_day(company) < self._muscle and body.can_gain(company):
            company.attempt("train")
        self._mechanic.look_after_kit()
        if state.ears > habits.defenders_at and not state.has_defenders:
            company.attempt("defenders")
        self._shopper.spend()
        for bill in state.bills:
            if bill.due_day <= state.day and bill.owed > state.books.cash and not bill.instalment:
                company.attempt(f"split/{bill.id}")
        if fete.opens_today(company) and len(state.prizes) < len(PRIZES):
            company.finish_stall(modelled_go(self._random, habits.stall_skill))

    def _pick(self) -> Offer | None:
        best, most, appeals = None, 0.0, self._appeals
        for offer in self._company.state.offers:
            if (appeal := appeals.get(offer.id)) is None:
                appeal = appeals[offer.id] = self._appeal(offer)
            if appeal > most:
                best, most = offer, appeal
        return best

    def _appeal(self, offer: Offer) -> float:
        """Judged once, as the call comes: pay, with a lean towards what a rival may take."""
        company, habits = self._company, self._habits
        if offer.showpiece:
            return _PROMISED if habits.mows_showpieces or offer.taken_at == phone.NEVER else 0
        if offer.held or (offer.household == GRANDMA and habits.visits_grandma):
            return _PROMISED
        if not habits.picks_best_offer:
            return 1
        _, price = terms.size_and_price(company, company.gardens[offer.household], offer)
        appeal = price * (1.0 + phone.rival_chance(company, offer))
        if offer.pattern and habits.mows_patterns:
            appeal *= 1 + company.rules.patterns[offer.pattern].bonus / 2
        return appeal

    def _haggle(self, offer: Offer) -> bool:
        """Whether the client is still on the line."""
        company, habits, offers = self._company, self._habits, len(self._company.state.offers)
        for ask in self._asks:
            if ask.hangs_up and offers < habits.bold_when_offers:
                continue
            odds = haggling.chance(company, offer, ask)
            if odds and (ask.hangs_up or odds >= habits.haggles_above):
                return haggling.name_price(company, offer, ask, odds)
        return True

    def _clear_the_phone(self) -> None:
        """Hands the best call that is left to the apprentice, and pencils in the next best."""
        company, appeals = self._company, self._appeals
        self._pick()
        left, can_book = [], self._habits.books_ahead and "office" in company.perks
        for offer in company.state.offers:
            if offer.booked:
                can_book = False
            elif not offer.held and offer.household != GRANDMA:
                left.append(offer)
        if not (can_book or company.state.has_apprentice):
            return
        left.sort(key=lambda offer: -appeals[offer.id])
        for offer in left if company.state.has_apprentice else ():
            if not apprentice.why_not_sent(company, offer):
                company.attempt_deal(apprentice.delegate(company, offer.id))
                left = [other for other in left if other is not offer]
                break
        if left and can_book:
            company.attempt_deal(phone.book(company, left[0].id))
