"""The Heap node, which does what GDScript cannot ask of the C library."""

import sys

from godot import Node, exposed

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from malloc.h
_LARGE_BYTES = 1_000_000  # more than most frames allocate, and less than a room's pictures


@exposed
class Heap(Node):
    """Left alone, glibc keeps freed blocks of up to 32 MB, and gardens of new sizes add to them."""

    @staticmethod
    def give_back() -> None:
        """Returns freed memory to the system, and has large blocks returned as they are freed."""
        if sys.platform == "linux":
            from ctypes import CDLL

            libc = CDLL(None)
            libc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
            libc.mallopt(_M_TRIM_THRESHOLD, 2 * _LARGE_BYTES)
            libc.malloc_trim(0)
