"""Every lawn that can be mown, with its household's, street's and temperament's numbers in one."""

from dataclasses import dataclass, replace

from fairway.kit import EncounterSpec
from fairway_games.company.tuning import CompanyTuning
from fairway_games.company.tuning.households import Debris, Household, Request
from fairway_games.company.tuning.village import Showpiece


@dataclass(slots=True, frozen=True)
class Lawn:
    """A household's garden, or a showpiece with its host as the client."""

    id: str
    household: str
    client: str
    street: str
    garden: str
    needs: str  # the perk without which the household does not call
    arrives_at: float  # the demand from which it does
    area_m2: float
    route: float  # times the seconds that an open rectangle of that area takes
    riding: float  # the same, on the ride-on
    grass: float
    pay: float
    debris: Debris
    wide_gate: bool
    finish: float
    time: float
    give: float
    tips: float
    stripes: float
    half_life_hours: float
    rush_chance: float
    chapters: int
    request: Request | None
    request_after: int  # this many chapters; -1 for none
    showpiece: Showpiece | None = None


def gardens(rules: CompanyTuning) -> dict[str, Lawn]:
    return {key: _garden(rules, key, household) for key, household in rules.households.items()}


def showpieces(rules: CompanyTuning) -> dict[str, Lawn]:
    return {key: _showpiece(rules, key, showpiece) for key, showpiece in rules.showpieces.items()}


def encounters(rules: CompanyTuning) -> dict[str, EncounterSpec]:
    """Each garden is an encounter by that name, whose hardness the director learns."""
    named = {it.garden: it.label for it in reversed(rules.showpieces.values())}
    named |= {it.garden: it.name for it in reversed(rules.households.values())}
    return {garden: EncounterSpec(label=label) for garden, label in reversed(named.items())}


def _garden(rules: CompanyTuning, key: str, household: Household) -> Lawn:
    street, temperament = rules.streets[household.street], rules.temperaments[household.temperament]
    return Lawn(
        id=key,
        household=key,
        client=household.name,
        street=street.label,
        garden=household.garden,
        needs=street.needs,
        arrives_at=max(street.opens_at, household.arrives_at),
        area_m2=household.area_m2,
        route=household.route,
        riding=household.riding,
        grass=household.grass,
        pay=household.pay * street.pay,
        debris=household.debris,
        wide_gate=household.wide_gate,
        finish=temperament.finish,
        time=temperament.time,
        give=temperament.give,
        tips=temperament.tips,
        stripes=temperament.stripes,
        half_life_hours=rules.phone.half_life_hours * temperament.patience,
        rush_chance=rules.rush.chance / temperament.patience,
        chapters=len(household.story),
        request=household.request,
        request_after=household.request.at - 1 if household.request else -1,
    )


def _showpiece(rules: CompanyTuning, key: str, showpiece: Showpiece) -> Lawn:
    host = _garden(rules, showpiece.host, rules.households[showpiece.host])
    return replace(
        host,
        id=key,
        garden=showpiece.garden,
        area_m2=showpiece.area_m2,
        route=showpiece.time,
        riding=showpiece.riding,
        grass=showpiece.grass,
        pay=host.pay * showpiece.pay,
        debris=showpiece.debris,
        wide_gate=showpiece.wide_gate,
        chapters=0,
        request=None,
        request_after=-1,
        showpiece=showpiece,
    )
