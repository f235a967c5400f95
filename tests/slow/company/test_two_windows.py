"""Real processes that write the same files at once."""

import multiprocessing

import pytest

from fairway import load_tuning
from fairway.files import write_if_unchanged
from fairway_games.company.saves.slots import Slots
from tests.unit.company.companies import found

pytestmark = [
    pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]
ROUNDS = 30


def in_two_processes(work, *arguments):
    """What `work(side, together, *arguments)` returns on each side; `together()` lines them up."""
    fork = multiprocessing.get_context("fork")
    together, answers = fork.Barrier(2, timeout=30), fork.SimpleQueue()

    def run(side):
        try:
            answers.put(work(side, together.wait, *arguments))
        except Exception as error:
            answers.put(error)
            together.abort()

    processes = [fork.Process(target=run, args=[side]) for side in (0, 1)]
    for process in processes:
        process.start()
    results = [answers.get() for _ in processes]
    for process in processes:
        process.join()
    assert not [result for result in results if isinstance(result, Exception)]
    return results


def save_the_same_company(side, together, folder):
    for number in range(ROUNDS):
        slots = Slots(folder / str(number), load_tuning())
        company = slots.load("one")
        company.state.name = f"Window {side}"
        together()
        slots.save("one", company)


def test_two_saves_of_one_company_are_both_kept(tmp_path):
    folders = [Slots(tmp_path / str(number), load_tuning()) for number in range(ROUNDS)]
    for slots in folders:
        slots.save("one", found())
    in_two_processes(save_the_same_company, tmp_path)
    for slots in folders:
        names = sorted(slots.load(slot).state.name for slot in slots.ids())
        assert names == ["Window 0", "Window 1"]


def found_companies(side, together, folder):
    for number in range(ROUNDS // 3):
        slots, company = Slots(folder, load_tuning()), found(name=f"{side}-{number}")
        slot = slots.unused_id()
        together()
        assert slots.load(slots.save(slot, company)).state.name == company.state.name


def test_companies_founded_at_once_get_a_slot_each(tmp_path):
    in_two_processes(found_companies, tmp_path)
    names = {slot["name"] for slot in Slots(tmp_path, load_tuning()).describe_all()}
    assert len(names) == 2 * (ROUNDS // 3)


def save_or_list(side, together, folder):
    slots = Slots(folder, load_tuning())
    company = slots.load("one")
    together()
    for _ in range(ROUNDS * 5):
        if side:
            slots.save("one", company)
        else:
            assert [slot["problem"] for slot in slots.describe_all()] == [{}]


def test_a_company_that_is_being_saved_is_never_listed_as_damaged(tmp_path):
    Slots(tmp_path, load_tuning()).save("one", found())
    in_two_processes(save_or_list, tmp_path)


def add_lines(side, together, path):
    added = 0
    for _ in range(ROUNDS):
        before = path.read_bytes()
        together()
        added += write_if_unchanged(path, before, before + b"%d\n" % side)
        together()
    return added


def test_of_two_edits_to_one_tuning_file_the_second_is_refused(tmp_path):
    path = tmp_path / "tuning.toml"
    path.touch()
    assert sum(in_two_processes(add_lines, path)) == ROUNDS
    assert len(path.read_bytes().splitlines()) == ROUNDS
    assert list(tmp_path.iterdir()) == [path]
