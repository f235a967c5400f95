"""A bad connection: a loopback UDP relay that delays and loses packets, and counts bytes."""

import random
import selectors
import threading
import time
from collections import deque

from tests.engine.coop.players import loopback_socket

_IP_AND_UDP_HEADERS = 28


class Relay:
    """Carries one guest's traffic to and from the host's port."""

    def __init__(self, host_port, delay=0.1, loss=0.05, seed=0):
        self._host = ("127.0.0.1", host_port)
        self._delay, self._loss, self._random = delay, loss, random.Random(seed)
        self._near, self._far = loopback_socket(), loopback_socket()
        self.port = self._near.getsockname()[1]
        self.packets = []  # when each came, its size on the wire, and whether it was lost
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._carry)

    def busiest_second(self):
        """The most bytes, both ways together, in any one second."""
        window, total, most = deque(), 0, 0
        for at, size, _ in self.packets:
            window.append((at, size))
            total += size
            while window[0][0] <= at - 1:
                total -= window.popleft()[1]
            most = max(most, total)
        return most

    def bytes_a_second(self, start, end):
        return sum(size for at, size, _ in self.packets if start <= at <= end) / (end - start)

    def _carry(self):
        held, guest = deque(), None
        with selectors.DefaultSelector() as selector:
            selector.register(self._near, selectors.EVENT_READ)
            selector.register(self._far, selectors.EVENT_READ)
            while not self._stopping.is_set():
                for key, _ in selector.select(held[0][0] - time.monotonic() if held else 0.05):
                    data, sender = key.fileobj.recvfrom(65536)
                    guest = sender if key.fileobj is self._near else guest
                    way = (self._far, self._host) if sender == guest else (self._near, guest)
                    now, lost = time.monotonic(), self._random.random() < self._loss
                    self.packets.append((now, len(data) + _IP_AND_UDP_HEADERS, lost))
                    if not lost:
                        held.append((now + self._delay, data, *way))
                while held and held[0][0] <= time.monotonic():
                    _, data, out, address = held.popleft()
                    out.sendto(data, address)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._thread.join()
        self._near.close()
        self._far.close()
