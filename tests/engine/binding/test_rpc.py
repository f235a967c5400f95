"""Two processes call each other's Python over ENet, on this machine."""

import pytest

from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import write_project

RELAY = """
from godot import Node, exposed, rpc

class Polite(Node):
    @rpc("any_peer", "reliable", 1)
    def ask(self, number: int) -> None: ...

@exposed
class Relay(Polite):
    def begin(self) -> None:
        self.command.rpc_id(1)
        self.ask.rpc_id(1, 20)

    def ask(self, number: int) -> None:
        print("asked by a guest", self.multiplayer.get_remote_sender_id() > 1)
        self.answer.rpc(number + 1, ["Zoé"])

    @rpc("call_local")
    async def answer(self, number: int, names: list[str]) -> None:
        await self.get_tree().process_frame
        print("answer", number, names, "from", self.get_multiplayer_authority())
        if not self.multiplayer.is_server():
            self.part.rpc()

    @rpc("any_peer")
    def part(self) -> None:
        self.get_tree().quit()

    @rpc
    def command(self) -> None:
        print("obeyed")
"""
MAIN = """extends SceneTree
func _initialize():
	await process_frame
	var relay: Node = %s
	relay.name = "Relay"
	root.add_child(relay)
	var peer := ENetMultiplayerPeer.new()
	peer.set_bind_ip("127.0.0.1")
	if OS.get_cmdline_user_args().is_empty():
		peer.create_server(0)
		print("port ", peer.host.get_local_port())
	else:
		peer.create_client("127.0.0.1", int(OS.get_cmdline_user_args()[0]))
		get_multiplayer().connected_to_server.connect(relay.begin)
		get_multiplayer().server_disconnected.connect(quit)
	get_multiplayer().multiplayer_peer = peer
"""
WAYS = {
    "an engine class": ("python/relay.py", "Relay.new()"),
    "an attached script": ("relay.py", 'load("res://relay.py").new()'),
}


@pytest.mark.parametrize("way", WAYS)
def test_peers_exchange_calls_and_only_the_authority_commands(project, tmp_path, way):
    path, made = WAYS[way]
    game = write_project(project, tmp_path / "game", {path: RELAY, "main.gd": MAIN % made})
    with Godot(game.command(), tmp_path / "home") as godot:
        host = godot.start("--max-fps", 60, "--script", "main.gd")
        port = host.wait_for(r"^port (\d+)")[1]
        guest = godot.start("--max-fps", 60, "--script", "main.gd", "--", port, player="guest")
        at_host = host.finish(["RPC 'command' is not allowed"], timeout=60).splitlines()
        at_guest = guest.finish(timeout=60).splitlines()
    assert "asked by a guest True" in at_host and "obeyed" not in at_host
    assert "answer 21 ['Zoé'] from 1" in set(at_host) & set(at_guest)
