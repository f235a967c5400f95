"""Where errors go. Whoever starts the binding gives the log."""

from typing import Protocol, cast


class Log(Protocol):
    def error(self, where: str, message: str) -> None: ...
    def warning(self, where: str, message: str) -> None: ...
    def exception(self, where: str, raised: BaseException) -> None: ...


log: Log = cast(Log, None)
quitting = False


def report(where: str, raised: BaseException, plain: tuple[type[Exception], ...] = ()) -> None:
    """A `plain` exception is the caller's mistake, and needs no traceback."""
    if quitting and isinstance(raised, SystemExit):
        return
    if isinstance(raised, plain):
        log.error(where, str(raised))
    else:
        log.exception(where, raised)
