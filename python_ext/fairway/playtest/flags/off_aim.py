"""Win rates that are far from their aim: an encounter's, a preset's or the whole game's."""

from statistics import NormalDist, fmean

from fairway.playtest.flags.evidence import FALSE_ALARMS, FEWEST_ATTEMPTS, Check, Evidence, Raised
from fairway.playtest.report import EncounterReport, Flag, FlagKind, PresetReport
from fairway.playtest.sums import Sums
from fairway.playtest.win_rate import WinRate
from fairway.words import counted, percent

TOO_HARD = FlagKind("too_hard", "Too hard", "is too hard", is_minor=True)
TOO_EASY = FlagKind("too_easy", "Too easy", "is too easy", is_minor=True)
FAR = 0.15
_WIDESPREAD = 0.1  # how far off the interquartile mean of the encounters' win rates is
# Weaker players retry more, so they hold the win rate this much below an average player's.
_RETRIES_COST = 0.07


def _check(evidence: Evidence) -> Raised:
    sums = evidence.sums
    families: list[list[tuple[EncounterReport | PresetReport, WinRate]]] = [
        [(evidence.game, sums.game)],
        [(each, sums.presets[each.name]) for each in evidence.presets],
        [(each, sums.encounters[at]) for at, each in evidence.encounters.items()],
    ]
    for family in families:
        judged = [(subject, won) for subject, won in family if won.attempts >= FEWEST_ATTEMPTS]
        for subject, won in judged:
            low, high = won.interval(NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / len(judged)))
            high += _RETRIES_COST * evidence.journeys.losses_are_retried
            if abs(won.rate - won.aim) > FAR and not low <= won.aim <= high:
                is_encounter = isinstance(subject, EncounterReport)
                if is_encounter or _is_widespread(won, subject.name, sums):
                    yield subject, _flag(won, is_encounter)


def _is_widespread(won: WinRate, preset: str, sums: Sums) -> bool:
    """Retries at one spike can drag a game's win rate down, but the spike is the fault."""
    whole_game = ((each.attempts, each.wins) for each in sums.encounters if each.attempts)
    counts = sums.by_preset[preset].values() if preset else whole_game
    rates = sorted(wins / attempts for attempts, wins in counts)
    trimmed = len(rates) // 4
    gap = fmean(rates[trimmed : len(rates) - trimmed]) - won.aim
    return (gap if won.rate > won.aim else -gap) > _WIDESPREAD


def _flag(won: WinRate, is_encounter: bool) -> Flag:
    is_hard = won.rate < won.aim
    verb, way = ("Weaken", "Lower") if is_hard else ("Toughen", "Raise")
    words = (
        f"Players won {won.wins:,} of {counted(won.attempts, 'attempt')} ({percent(won.rate)}), "
        f"against an aim of {percent(won.aim)}."
    )
    remedy = (
        f"{verb} it. If this is meant, give it its own target in the tuning file."
        if is_encounter
        else f"{way} base_strength, or change the dials. If this is meant, change its target."
    )
    return Flag(TOO_HARD if is_hard else TOO_EASY, words, remedy)


CHECK = Check(_check, TOO_HARD, TOO_EASY)
