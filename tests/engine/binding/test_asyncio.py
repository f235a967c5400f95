"""asyncio over a game's whole life: its first import, idle frames, a real client, and quitting."""

import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from inspect import cleandoc

import pytest
import trustme

from fairway_tools.packages import sync_packages
from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import write_project

SCENE = '[gd_scene format=3]\n[node name="Game" type="Game"]\n'
HEAD = "import sys\nfrom godot import *\n"


@pytest.fixture
def play(project, tmp_path):
    def play(source, files=None, prepare=None, **options):
        files = {"game.tscn": SCENE, "python/game.py": HEAD + cleandoc(source), **(files or {})}
        game = write_project(project, tmp_path / "mön jeu", files)
        if prepare:
            prepare(game.root)
        with Godot(game.command(), tmp_path / "home") as godot:
            return godot.run("--max-fps", 200, "res://game.tscn", timeout=100, **options)

    return play


def test_there_is_no_asyncio_until_a_coroutine_imports_it(play):
    log = play("""
        @exposed
        class Game(Node):
            async def _ready(self):
                await self.get_tree().process_frame
                print("loaded", {"asyncio", "ssl", "sqlite3"} & set(sys.modules))
                inner = start(self.wait_in_vain())
                import asyncio
                async with asyncio.timeout(100):
                    print("inner", await inner)
                self.get_tree().quit()

            async def wait_in_vain(self):
                import asyncio
                try:
                    async with asyncio.timeout(0.01):
                        await self.renamed
                except TimeoutError:
                    return "timed out"
    """)
    assert {"loaded set()", "inner timed out"} <= set(log.splitlines())


def test_asyncio_may_first_be_imported_on_another_thread(play):
    log = play("""
        import threading

        @exposed
        class Game(Node):
            def _ready(self):
                loader = threading.Thread(target=__import__, args=["asyncio"])
                loader.start()
                loader.join()
                start(self.nap())

            async def nap(self):
                print(await sys.modules["asyncio"].sleep(0.01, "slept"))
                self.get_tree().quit()
    """)
    assert "slept" in log.splitlines()


def test_a_frame_in_which_nothing_waits_in_the_loop_calls_no_python(play):
    log = play("""
        import asyncio

        @exposed
        class Game(Node):
            async def _ready(self):
                server = await asyncio.start_server(print, "127.0.0.1", 0)
                print("while listening", await self.calls_in_a_pause() > 0)
                server.close()
                await asyncio.wait_for(asyncio.to_thread(int), 1000)
                print("afterwards", await self.calls_in_a_pause())
                self.get_tree().quit()

            async def calls_in_a_pause(self):
                first, frames = Engine.get_process_frames() + 10, []
                sys.setprofile(lambda *_: frames.append(Engine.get_process_frames()))
                while Engine.get_process_frames() < first + 5:
                    woken = Engine.get_process_frames()
                    await self.get_tree().create_timer(0.3).timeout
                sys.setprofile(None)
                idle = range(max(first, woken) + 1, Engine.get_process_frames())
                return sum(each in idle for each in frames)
    """)
    assert {"while listening True", "afterwards 0"} <= set(log.splitlines())


def test_quitting_cancels_tasks_and_lets_them_close_before_exit_handlers_run(play):
    log = play("""
        import asyncio, atexit

        async def hold(name):
            try:
                await asyncio.sleep(1000)
            finally:
                await asyncio.sleep(0.01)
                print("closed", name)

        async def pages():
            try:
                yield
            finally:
                await asyncio.sleep(0)
                print("closed the generator")

        KEPT = [pages()]
        atexit.register(lambda: print(asyncio.run(asyncio.sleep(0, "exit handler"))))

        @exposed
        class Game(Node):
            async def _ready(self):
                KEPT.append(asyncio.create_task(hold("a task")))
                KEPT.append(await asyncio.start_server(print, "127.0.0.1", 0))
                await anext(KEPT[0])
                self.get_tree().quit()
                await hold("the node's")
    """)
    lines = [line for line in log.splitlines() if line.startswith(("closed", "exit"))]
    assert set(lines[:2]) == {"closed a task", "closed the node's"}
    assert lines[2:] == ["closed the generator", "exit handler"]


def test_a_task_that_will_not_end_is_named_and_cannot_keep_the_game_open(play):
    play(
        """
        import asyncio, contextlib

        async def stubborn():
            with contextlib.suppress(asyncio.CancelledError):
                await asyncio.sleep(1000)
            await asyncio.sleep(1000)

        @exposed
        class Game(Node):
            def _ready(self):
                start(stubborn())
                self.get_tree().quit()
        """,
        expect_errors=["after being cancelled: stubborn"],
    )


class Scores(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        if self.path == "/never":
            self.rfile.read()  # until the client hangs up
            self.close_connection = True
            return
        body = self.path.removeprefix("/").encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def https_server():
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    with ThreadingHTTPServer(("127.0.0.1", 0), Scores) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield f"https://127.0.0.1:{server.server_port}", authority.cert_pem.bytes().decode()
        server.shutdown()


def test_httpx_talks_to_a_server_over_tls(play, https_server):
    address, certificate = https_server
    log = play(
        f"""
        import asyncio, ssl, httpx

        def client(verify):
            options = dict(verify=verify, trust_env=False, timeout=90)
            return httpx.AsyncClient(base_url={address!r}, **options)

        TRUSTING = ssl.create_default_context(cadata={certificate!r})

        @exposed
        class Asker(Node):
            async def ask(self, closed):
                try:
                    async with client(TRUSTING) as web:
                        await web.get("/never")
                finally:
                    closed.set_result(web.is_closed)

        @exposed
        class Game(Node):
            async def _ready(self):
                try:
                    await self.browse()
                finally:
                    self.get_tree().quit()

            async def browse(self):
                async with client(TRUSTING) as web:
                    print("one", (await web.get("/7")).json())
                    answers = await asyncio.gather(*(web.get(f"/{{n}}") for n in range(3)))
                    print("many", [answer.json() for answer in answers])
                    try:
                        await web.get("/never", timeout=httpx.Timeout(90, read=0.05))
                    except httpx.ReadTimeout:
                        print("gave up")
                async with client(ssl.create_default_context()) as web:
                    try:
                        await web.get("/7")
                    except httpx.ConnectError as error:
                        print("refused", "CERTIFICATE_VERIFY_FAILED" in str(error))
                self.add_child(asker := Asker())
                start(asker.ask(closed := asyncio.Future()))
                await self.get_tree().create_timer(0.2).timeout
                asker.queue_free()
                print("closed", await closed)
        """,
        {"pyproject.toml": '[project]\ndependencies = ["httpx>=0.28,<1"]\n'},
        sync_packages,
    )
    wanted = {"one 7", "many [0, 1, 2]", "gave up", "refused True", "closed True"}
    assert wanted <= set(log.splitlines())
