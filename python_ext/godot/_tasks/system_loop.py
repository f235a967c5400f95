"""This system's usual event loop, made to tell when it is waiting for input or output.

asyncio has no public way to ask, so this relies on the runtime's one version of CPython.
"""

import asyncio
import sys
from typing import Any

if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def _register(self: Any, *arguments: Any) -> Any:
            self._loop.ask_for_turn()
            return super()._register(*arguments)

    class SystemLoop(asyncio.ProactorEventLoop):
        def __init__(self) -> None:
            super().__init__(_Proactor())

        def waits_for_system(self: Any) -> bool:
            return len(self._proactor._cache) > 1  # the loop always reads a socket of its own

else:

    class SystemLoop(asyncio.SelectorEventLoop):
        def _add_reader(self: Any, *arguments: Any) -> Any:
            self.ask_for_turn()
            return super()._add_reader(*arguments)  # type: ignore[misc]

        def _add_writer(self: Any, *arguments: Any) -> Any:
            self.ask_for_turn()
            return super()._add_writer(*arguments)  # type: ignore[misc]

        def add_signal_handler(self: Any, *arguments: Any) -> None:  # type: ignore[override]
            self.ask_for_turn()
            super().add_signal_handler(*arguments)

        def waits_for_system(self: Any) -> bool:
            sockets = len(self._selector.get_map()) - 1  # the loop always reads one of its own
            return bool(sockets or self._signal_handlers)
