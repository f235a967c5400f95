"""A bar on the terminal for a long run. It leaves nothing behind, and nothing in a pipe."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress, TextColumn


@contextmanager
def progress_bar() -> Iterator[Callable[[float, str], None]]:
    """Gives a function that takes the share done and what is being done."""
    console = Console(stderr=True)
    _, *columns = Progress.get_default_columns()
    label = TextColumn("{task.description}", markup=False)
    with Progress(
        label, *columns, console=console, transient=True, disable=not console.is_terminal
    ) as progress:
        task = progress.add_task("", total=1)
        yield lambda share, doing: progress.update(task, completed=share, description=doing)
