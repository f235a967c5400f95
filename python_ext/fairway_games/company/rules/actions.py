"""Everything that a player can do at home, by id. The screens and the simulator both act here."""

from collections.abc import Callable

from fairway import UsageError
from fairway_games.company.rules import days, depot, goals
from fairway_games.company.rules.deals import Deal
from fairway_games.company.rules.machines import dealer, shed, tools
from fairway_games.company.rules.money import bills, ledger
from fairway_games.company.rules.work import apprentice, body, contracts, haggling, phone
from fairway_games.company.state.company import Company
from fairway_games.company.words import Notice, RefusedError, Text, say

# An action's id is its verb and arguments, joined by slashes: "desk/1/blade".
_VERBS: dict[str, Callable[..., Deal]] = {
    "haggle": haggling.haggle,
    "unhurry": haggling.unhurry,
    "book": phone.book,
    "delegate": apprentice.delegate,
    "hire": apprentice.hire,
    "sign": contracts.sign,
    "wear": goals.wear,
    "buy_tool": tools.buy,
    "mend_tool": tools.mend,
    "desk_tool": tools.desk,
    "flyers": phone.flyers,
    "diy": shed.do_it_yourself,
    "desk": shed.desk,
    "service": shed.full_service,
    "patch": shed.patch_up,
    "use": shed.use,
    "buy_new": dealer.buy_new,
    "buy_used": dealer.buy_used,
    "look_over": dealer.look_over,
    "sell": dealer.sell,
    "depot": depot.buy,
    "train": body.train,
    "defenders": body.buy_defenders,
    "pay": bills.pay,
    "split": bills.split,
    "work_off": days.work_off,
    "end_day": days.end_day,
}


def quote(company: Company, action: str) -> Deal:
    """What an action would cost and do, and why it cannot be done now, if so."""
    verb, *arguments = action.split("/")
    rule = _VERBS.get(verb)
    if rule is None or not _takes(rule, len(arguments)):
        raise UsageError(f"there is no action {action!r:.60}; pass an id from get_view()")
    deal = rule(company, *arguments)
    deal.why_not = why_busy(company) or deal.why_not or _short_of(company, deal)
    return deal


def act(company: Company, action: str) -> list[Notice]:
    deal = quote(company, action)
    if deal.why_not:
        raise RefusedError(deal.why_not)
    ledger.spend(company.state, deal.category, deal.entry or deal.label, deal.price)
    company.state.hours_used += deal.hours
    deal.do()
    return company.read_notices()


def why_busy(company: Company) -> Text | None:
    return say("Finish this lawn first.") if company.job else None


def _takes(rule: Callable[..., Deal], arguments: int) -> bool:
    most = rule.__code__.co_argcount - 1
    return most - len(rule.__defaults__ or ()) <= arguments <= most


def _short_of(company: Company, deal: Deal) -> Text | None:
    if (short := deal.price.amount - company.state.books.cash) > 0:
        return say("You need ${amount} more.", amount=short)
    if deal.hours and deal.hours > company.hours_left:
        return say("You have too few spare hours left today.")
    return None
