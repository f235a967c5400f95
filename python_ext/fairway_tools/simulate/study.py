"""What a subcommand of `fairway simulate` provides."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NamedTuple

from fairway_tools.simulate.findings import Findings
from fairway_tools.simulate.runner import Runner


class UsageError(ValueError):
    """Something the user can mend. It is printed as it is, with no traceback."""


class Study(NamedTuple):
    """`run` is called once for each tuning, with the same arguments and seeds."""

    summary: str
    default_runs: int
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace, Runner], Findings]
