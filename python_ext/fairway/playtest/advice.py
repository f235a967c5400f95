"""Turns the flags into a short list of what to change."""

from collections.abc import Iterator, Sequence

from fairway.playtest.report import Advice, EncounterReport, Flag, FlagKind, PresetReport
from fairway.words import counted, listed

_MOST_APART = 4  # encounters with one remedy, before they share a piece of advice

AllRaised = Sequence[tuple[EncounterReport | PresetReport, Flag]]


def on_presets(raised: AllRaised, game: PresetReport, presets: int) -> Iterator[Advice]:
    """The whole game is named only for what no single preset accounts for."""
    own = [(each, flag) for each, flag in raised if isinstance(each, PresetReport)]
    named = [(each, flag) for each, flag in own if each is not game and presets > 1]
    told = {flag.kind for _, flag in named}
    for each, flag in [(game, flag) for flag in game.flags if flag.kind not in told] + named:
        yield _advice(each.label, "", [flag])


def on_encounters(raised: AllRaised) -> Iterator[Advice]:
    """An encounter with several faults is one thing to change, and so are many with the same."""
    alike: dict[tuple[FlagKind, str], list[Advice]] = {}
    labels = {}
    for each, flag in raised:
        if isinstance(each, EncounterReport) and (not flag.kind.is_fault or flag is each.faults[0]):
            labels[each.name] = each.label
            own = _advice(each.label, each.name, each.faults if flag.kind.is_fault else [flag])
            alike.setdefault((flag.kind, own.remedy), []).append(own)
    for (kind, remedy), advice in alike.items():
        if kind.is_fault and len(advice) <= _MOST_APART:
            yield from advice
        else:
            title = f"{kind.title}: {counted(len(advice), 'encounter')}"
            names = listed([labels[each.encounter] for each in advice])
            yield Advice(kind.name, "", title, f"{names}.", remedy, kind.is_fault)


def _advice(label: str, encounter: str, flags: Sequence[Flag]) -> Advice:
    subject = f"Encounter {label}" if encounter and not any(map(str.isalpha, label)) else label
    title = f"{subject} {' and '.join(flag.kind.verdict for flag in flags)}"
    evidence = " ".join(flag.evidence for flag in flags)
    remedy = " ".join(flag.remedy for flag in flags)
    return Advice(flags[0].kind.name, encounter, title, evidence, remedy)
