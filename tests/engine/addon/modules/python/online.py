"""Reports on asyncio, ssl and sqlite3, a line for each thing."""

import asyncio
import os
import shelve
import sqlite3
import ssl
from contextlib import closing
from pathlib import Path

from godot import OS, Node, exposed

PEM = Path(__file__).with_name("localhost.pem")  # the test makes it: a key, its chain and its root


async def shout(reader, writer):
    writer.write((await reader.readline()).upper())
    writer.close()


async def over_tls():
    serving = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    serving.load_cert_chain(PEM)
    async with await asyncio.start_server(shout, "127.0.0.1", 0, ssl=serving) as server:
        address, trusting = server.sockets[0].getsockname(), ssl.create_default_context(cafile=PEM)
        reader, writer = await asyncio.open_connection(*address, ssl=trusting)
        writer.write(b"secret\n")
        answer = await reader.readline()
        writer.close()
        return answer.decode().strip()


def trusted_roots():
    return ssl.create_default_context().cert_store_stats()["x509_ca"]


@exposed
class Online(Node):
    async def report(self) -> None:
        async def by_timer():
            await self.get_tree().create_timer(0.02).timeout
            return "timer"

        print("gathered", *await asyncio.gather(by_timer(), over_tls(), asyncio.to_thread(str, 4)))
        for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
            os.environ.pop(name, None)
        print("roots of this system", trusted_roots() > 50)
        ssl._LINUX_BUNDLES = ()
        print("roots on a bare system", trusted_roots() > 50)
        saves = Path(OS.get_user_data_dir())
        with closing(sqlite3.connect(saves / "scöres.db")) as database:
            database.execute("create table if not exists scores (name, points)")
            database.execute("insert into scores values (?, ?)", ("Zoé", 7))
            print("row", database.execute("select * from scores").fetchone())
        with shelve.open(saves / "shelf") as shelf:
            shelf["best"] = 9
            print("shelved", shelf["best"])
