import re
import resource

import pytest

_RUNNER = "res://tests/engine/harness/runner.tscn"
_FUZZER = "res://tests/engine/coop/fuzzer.gd"
_TARGETS = ("test_messages", "test_snapshots", "test_ticks", "test_typed_text")
_MEMORY_BYTES = 1 << 30
_CPU_SECONDS = 60  # for each round; one takes a few


@pytest.mark.parametrize("rounds", [1, pytest.param(30, marks=pytest.mark.soak)])
def test_no_bytes_hang_a_decoder_exhaust_memory_or_reach_the_log(godot, rounds):
    process = godot.start(_RUNNER, "--", _FUZZER, *_TARGETS, env={"FUZZ_ROUNDS": str(rounds)})
    resource.prlimit(process.popen.pid, resource.RLIMIT_DATA, (_MEMORY_BYTES,) * 2)
    resource.prlimit(process.popen.pid, resource.RLIMIT_CPU, (_CPU_SECONDS * rounds,) * 2)
    log = process.finish(timeout=400 * rounds)
    assert "@@fail" not in log, log
    checks = [int(count) for count in re.findall(r"^@@end (\d+)", log, re.MULTILINE)]
    assert len(checks) == len(_TARGETS)
    assert all(checks)
