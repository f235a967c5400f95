"""Creates, attaches scripts, connects, awaits, talks, reloads and frees at random.

After `--` come the seed and the seconds. Each round ends by letting go of everything, and prints
what is left in use.
"""

import asyncio
import gc
import importlib
import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import critters

from godot import (
    OS,
    Array,
    Curve,
    Node,
    Node2D,
    Performance,
    exposed,
    instance_from_id,
    load,
    start,
)
from godot._classes import registry

MOVES = 2000
MOST = 40


@exposed
class Churn(Node):
    async def _ready(self):
        seed, seconds = map(int, OS.get_cmdline_user_args())
        dice, end, rounds = random.Random(seed), time.monotonic() + seconds, 0
        guarded = critters.GuardedCritter()
        self.add_child(guarded)
        server = await asyncio.start_server(echo, "127.0.0.1", 0)
        address = server.sockets[0].getsockname()
        await fill_the_thread_pool()
        lasting = len(asyncio.all_tasks())  # this one, and on Windows the server's
        while (rounds := rounds + 1) <= 8 or time.monotonic() < end:
            self.add_child(world := Node())
            await Round(dice, world, guarded, address).play()
            world.queue_free()
            guarded.keep(None)
            while len(asyncio.all_tasks()) > lasting:  # each must end, with its node or its client
                await asyncio.sleep(0.005)
            for _ in range(8):  # a chain of resources goes a link a frame
                await self.get_tree().process_frame
                gc.collect()
            sys._clear_internal_caches()
            objects = int(Performance.get_monitor(Performance.OBJECT_COUNT))
            print("round", objects, sys.getallocatedblocks(), OS.get_static_memory_usage())
        server.close()
        self.get_tree().quit()


async def echo(reader, writer):
    with suppress(ConnectionError):
        writer.write(await reader.readline())
    writer.close()


async def fill_the_thread_pool():
    """It would otherwise grow whenever the machine was busy, and look like a leak."""
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(1))
    await asyncio.to_thread(int)


def with_script():
    node = Node2D()
    number = node.get_instance_id()
    node.set_script(load("res://stray.py"))
    return instance_from_id(number)


class Round:
    def __init__(self, dice, world, guarded, address):
        self.dice, self.world, self.guarded, self.address = dice, world, guarded, address
        self.partner = load("res://partner.gd").new()
        world.add_child(self.partner)
        self.nodes, self.trinkets, self.tasks = [], [], []

    async def play(self):
        moves = [getattr(self, name) for name in sorted(vars(Round)) if name.startswith("move_")]
        for _ in range(MOVES):
            luck = self.dice.random()
            if luck < 0.002:
                self.reload()
            elif luck < 0.1:
                await self.world.get_tree().process_frame
            else:
                self.dice.choice(moves)()
        for task in self.tasks:
            task.cancel()

    def node(self):
        self.nodes = [node for node in self.nodes if node]
        if not self.nodes:
            self.move_make_node()
        return self.dice.choice(self.nodes)

    def trinket(self):
        if not self.trinkets:
            self.move_make_trinket()
        trinket = self.dice.choice(self.trinkets)
        assert trinket.get("serial") == trinket.get_meta("serial"), "it lost its state"
        return trinket

    def signal(self):
        return self.dice.choice(
            [
                lambda: self.node().rang,
                lambda: self.trinket().changed,
                lambda: self.partner.rang,
                lambda: self.guarded.rang,
                lambda: self.world.get_tree().create_timer(0.02).timeout,
            ]
        )()

    def adopt(self, node):
        self.dice.choice([self.world, *filter(None, self.nodes)]).add_child(node)
        self.nodes.append(node)

    def reload(self):
        importlib.reload(critters)
        registry.register_pending()
        assert self.node().call("version") == critters.VERSION

    def move_make_node(self):
        if len(self.nodes) < MOST:
            self.adopt(self.dice.choice([critters.Critter, critters.BigCritter])())

    move_make_another_node = move_make_node

    def move_attach_a_script(self):
        if len(self.nodes) < MOST:
            make = [load("res://stray.tscn").instantiate, load("res://stray.py").new, with_script]
            self.adopt(self.dice.choice(make)())

    def move_attach_it_afresh(self):
        node = self.node()
        if script := node.get_script():
            number = node.get_instance_id()
            self.nodes.remove(node)
            node.set_script(None)
            instance_from_id(number).set_script(script)
            self.nodes.append(instance_from_id(number))

    def move_make_trinket(self):
        trinket = self.dice.choice([critters.Trinket, load("res://charm.py").new])()
        trinket.serial = self.dice.randrange(10**9)
        trinket.set_meta("serial", trinket.serial)
        trinket.inner = self.dice.choice([Curve(), trinket, critters.Trinket()])
        self.trinkets = [*self.trinkets[-MOST:], trinket]

    def move_hand_over(self):
        trinket = self.trinket()
        self.node().set("trinket", trinket)
        self.node().set_meta("held", Array([trinket]))
        self.partner.keep(self.dice.choice([trinket, self.node()]))
        self.guarded.keep(self.dice.choice([trinket, self.node(), Curve()]))
        self.trinkets.remove(trinket)

    def move_take_back(self):
        self.trinkets += self.node().get_meta("held", [])

    def move_connect(self):
        signal, handler = self.signal(), self.dice.choice([self.node, self.trinket])().note
        (signal.disconnect if signal.is_connected(handler) else signal.connect)(handler)

    def move_connect_a_lambda(self):
        self.node().listen(self.signal())

    def move_free_on_a_signal(self):
        signal, handler = self.signal(), self.node().queue_free
        if not signal.is_connected(handler):
            signal.connect(handler)

    def move_emit(self):
        self.signal().emit()

    def move_await(self):
        awaited = self.dice.choice([self.signal(), *self.tasks[-2:]])
        self.tasks.append(start(self.dice.choice([self.node, self.trinket])().watch(awaited)))

    def move_use_asyncio(self):
        node, begin = self.node(), self.dice.choice([start, asyncio.create_task])
        if self.dice.random() < 0.1:
            self.tasks.append(begin(node.chat(self.address)))
        elif self.dice.random() < 0.5:
            self.tasks.append(
                begin(node.watch(self.dice.choice([self.signal(), *self.tasks[-1:]])))
            )
        else:
            self.tasks.append(begin(node.race(self.signal(), self.signal())))

    def move_be_awaited(self):
        self.partner.visit(self.node())

    def move_cancel(self):
        if self.tasks:
            self.tasks.pop(self.dice.randrange(len(self.tasks))).cancel()

    def move_free(self):
        node = self.node()
        self.dice.choice([node.free, node.queue_free, list])()
