"""Which column plays which role, going by its heading or by the user's choice."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache

# Each tier gives roles their headings. A later tier fills only the roles that are still open.
Tiers = Sequence[Mapping[str, Collection[str]]]
# The headings that the user named for a role. Several are joined, and none leaves it unused.
Chosen = Mapping[str, Sequence[str]]
# The columns of each role, counted from 0.
Places = dict[str, list[int]]


def spellings(before: str, words: str, after: str) -> frozenset[str]:
    """Each of `words`, alone and with any word `before` and `after` it."""
    starts, ends = ["", *before.split()], ["", *after.split()]
    return frozenset(a + word + b for a in starts for word in words.split() for b in ends)


def _names_for(role: str, words: str, *endings: str) -> Tiers:
    """The bare word comes first, so that `level` and `level id` can stand side by side."""
    return [{role: spellings("", words, ending)} for ending in ("", *endings)]


def _encounters(words: str) -> Tiers:
    return _names_for("encounter", words, "name title", "id no num number index")


_FLAGS = "is has was did level player", "flag level"
WON = spellings(_FLAGS[0], "won win result outcome winloss winlose", _FLAGS[1])
PASSED = spellings(
    _FLAGS[0],
    "solved passed pass passfail success successful succeeded cleared clear completed complete "
    "victory survived finished",
    _FLAGS[1],
)
LOST = spellings(_FLAGS[0], "lost loss lose failed fail died dead", _FLAGS[1])
LEVELS = "level lvl stage mission puzzle fight"
PARTS = spellings("", f"{LEVELS} wave room", "id no num number index")
GROUPS = spellings("", "world chapter zone area act episode pack map", "name id no num number")
RACE_TIMES = {f"{word}time" for word in ("lap", "race", "finish", "completion", "clear")}
RESULT: Tiers = [{"result": WON}, {"result": PASSED}, {"result": {"status"}}, {"lost": LOST}]
COMMON: Tiers = [
    *_names_for("player", "player", "id", "name no num number"),
    *_names_for("player", "user tester playtester participant subject", "id", "name no number"),
    {"player": {"who", "person", "uid", "userpseudoid", "distinctid"}},
    *_encounters("encounter"),
    *_encounters("level lvl"),
    *_encounters(LEVELS),
    *_encounters("boss enemy wave room task"),
    *_encounters("map"),
    {"group": GROUPS},
    {role: {role} for role in ("fair", "unfair", "returned", "preset", "strength", "margin")},
    {"step": {"directorstep"}, "time": {"timestamp", "datetime"}, "seconds": {"seconds"}},
    {"time": {"time", "eventtime", "createdat"}, "seconds": {"duration"}, "date": {"date", "dt"}},
    {"date": {"day"}, "score": {"score"}, "par": {"par"}, "aim": {"aim"}, "build": {"build"}},
    {"score": {"points", "finalscore", "laptime"}, "build": spellings("app game", "version", "")},
]


@lru_cache(maxsize=4096)
def key(heading: str) -> str:
    """`Won? (1/0)` is `won`."""
    return _letters(re.sub(r"\([^)]*\)|\[[^]]*\]", "", heading[:100]))


def match(headings: Sequence[str], tiers: Tiers, taken: Places) -> Places:
    """The columns for the roles that are not `taken`. Several for one role are rivals."""
    used = {at for places in taken.values() for at in places}
    free = {at: key(heading) for at, heading in enumerate(headings) if heading and at not in used}
    places: Places = {}
    for tier in tiers:
        for role, known in tier.items():
            is_open = role not in places and role not in taken
            if is_open and (found := [at for at in free if free[at] in known]):
                places[role] = found
                free = {at: name for at, name in free.items() if at not in found}
    return places


def locate(headings: Sequence[str], chosen: Chosen) -> Places:
    """The chosen columns that this table has. Letter case and punctuation do not matter."""
    found = {role: [_place(name, headings) for name in names] for role, names in chosen.items()}
    return {role: places for role, places in found.items() if -1 not in places}


def name_parts(headings: Sequence[str], places: Places) -> list[int]:
    """The columns that name an encounter: its world or chapter first, then from left to right."""
    if "group" not in places:
        return places.get("encounter", [])
    parts = [*places["group"], *places.get("encounter", ())]
    return sorted(parts, key=lambda at: (key(headings[at]) not in GROUPS, at))


def option(chosen: Chosen) -> str:
    """As the command line takes them, spelt so that no shell needs quotes."""
    pairs = (f"{role}={'+'.join(map(_bare, names))}" for role, names in chosen.items())
    return " ".join(["--column", *pairs])


def quoted(headings: Iterable[str]) -> str:
    return ", ".join(f"{heading!r:.40}" for heading in headings if heading)


def _place(name: str, headings: Sequence[str]) -> int:
    for spelt in (str, _letters, key):
        if spelt(name) and spelt(name) in (known := [spelt(heading) for heading in headings]):
            return known.index(spelt(name))
    return -1


def _letters(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.lower())


def _bare(heading: str) -> str:
    return re.sub(r"\W+", "_", heading).strip("_")
