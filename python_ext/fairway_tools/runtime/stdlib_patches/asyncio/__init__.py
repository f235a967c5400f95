# Appended to the runtime's asyncio. A game gets its event loop only if it imports this.
import sys

if _link := sys.modules.get("godot._tasks.link"):  # a child process has no engine
    _link.asyncio_imported()
