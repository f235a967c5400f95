"""A project's own Python and tuning, run from its folder and from an export with no Python."""

import hashlib
import re
from pathlib import Path

import pytest
import trustme

from fairway_tools.export import export_preset
from fairway_tools.project import import_assets
from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import write_project

SOURCE = Path(__file__).with_name("modules")
TUNINGS = {
    "quoted.toml": '["curves"."classic"]\nlabel = "Mine"\n',
    "bom.TOML": "\ufeffformat = 1\r\n",
    "signed.toml": "format = +1\n",
    "empty.toml": "",
}
PRIVATE = {"keys.toml": 'format = 3\npassword = "x"\n', "python/.env": "TOKEN=x\n"}
FILES = {
    "project.godot": 'config_version=5\n[application]\nrun/main_scene="res://main.tscn"\n'
    '[fairway]\npython/modules=PackedStringArray("listed")\n',
    "python/listed.py": 'print("listed ran")\n',
    "python/tool.py": '# Not exposed to the engine.\nprint("tool ran")\n',
    "python/wörds.txt": "oak\nash\n",
    "python/notes.secret": "x",
    "hidden/.gdignore": "",
    "hidden/balance.cfg": "format = 1\n",
    "main.tscn": """[gd_scene format=3]
[ext_resource type="Script" path="res://main.gd" id="1"]
[node name="Main" type="Survey"]
script = ExtResource("1")
[node name="Difficulty" type="FairwayDifficulty" parent="."]
tuning_path = "res://hidden/balance.cfg"
""",
    "main.gd": f"""extends Survey
func _ready() -> void:
	modules()
	runtime()
	fail()
	for file in {[*TUNINGS, *PRIVATE, "hidden/balance.cfg"]}:
		print("has ", file, " ", FileAccess.file_exists("res://" + file))
	var online := Online.new()
	add_child(online)
	await online.call("report")
	get_tree().quit()
""",
}
# In the standard library's list, but only ever built for other systems or other builds.
ELSEWHERE = r"_aix_support|_android_support|_apple_support|_ios_support|_scproxy|"
NOT_ON = {
    "linux": ELSEWHERE + r"_overlapped|_win\w+|_wmi|msvcrt|nt|winreg|winsound",
    "windows": ELSEWHERE + r"_posix\w+|fcntl|grp|posix|pty|pwd|resource|syslog|termios|tty",
}


@pytest.fixture(scope="module")
def game(project, addon_zip, tmp_path_factory):
    files = {str(p.relative_to(SOURCE)): p.read_bytes() for p in SOURCE.glob("python/**/*.*")}
    authority = trustme.CA()
    served = authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem
    files["python/localhost.pem"] = served.bytes() + authority.cert_pem.bytes()
    folder = tmp_path_factory.mktemp("modules") / "mön jeu"
    game = write_project(project, folder, files | FILES | TUNINGS | PRIVATE, addon_zip)
    import_assets(game)
    return game


@pytest.fixture(scope="module")
def build(game, target, tmp_path_factory):
    folder = tmp_path_factory.mktemp("built") / "jeu é"
    return export_preset(game, target.system.title(), target, folder)


def survey(command, home):
    wrong = dict.fromkeys(("PATH", "PYTHONHOME"), "/nowhere")
    with Godot(command, home) as godot:
        return godot.run(expect_errors=["Survey.fail()"], env=wrong)


@pytest.fixture(scope="module")
def logs(game, build, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    return {"folder": survey(game.command(), home), "export": survey([build], home)}


@pytest.fixture(params=["folder", "export"])
def lines(request, logs):
    return logs[request.param].splitlines()


def test_data_files_and_folders_without_init_are_found(lines):
    assert {"beside ['oak', 'ash']", 'resource {"gold": 3}', "namespace ruby"} <= set(lines)


def test_the_projects_modules_win_over_standard_ones_for_the_project_alone(lines):
    assert {"own 4 grandma 6", "pickled 3", "others keep theirs random"} <= set(lines)


def test_only_listed_modules_and_those_that_expose_a_class_are_run(lines):
    assert "listed ran" in lines
    assert "tool ran" not in lines


def test_every_standard_module_imports_or_says_that_it_was_left_out(lines, target):
    unexplained = next(line for line in lines if line.startswith("unexplained")).split()[1:]
    assert [name for name in unexplained if not re.fullmatch(NOT_ON[target.system], name)] == []


def test_time_zones_key_derivation_and_bytes_on_stdout(lines):
    key = hashlib.pbkdf2_hmac("sha256", b"pass", b"salt", 50, 40).hex()
    assert {"zone 2:00:00", f"key {key}", "bytes é"} <= set(lines)


def test_processes_start_the_runtimes_own_python(lines, target):
    closed = {"linux": "BrokenPipeError", "windows": "OSError"}[target.system]
    assert {"interpreter fairway.python", "queue ruby", f"pipe {closed}"} <= set(lines)


def test_asyncio_gathers_a_signal_a_tls_exchange_and_a_thread(lines):
    assert "gathered timer SECRET 4" in lines


def test_ssl_has_certificates_to_trust_on_any_system(lines):
    assert {"roots of this system True", "roots on a bare system True"} <= set(lines)


def test_sqlite_and_shelve_store_in_the_users_folder(lines):
    assert {"row ('Zoé', 7)", "shelved 9"} <= set(lines)


def test_a_child_python_reads_text_as_the_game_does(lines):
    assert "UTF-8 mode here 1 in a child 1" in lines


def test_the_engines_libexpat_does_not_shadow_the_runtimes(lines):
    version = next(line for line in lines if line.startswith("child expat_")).split()[1]
    assert f"expat {version}" in lines


def test_an_error_is_placed_at_the_projects_own_line(lines):
    assert '  File "res://python/loot/tables/rare.py", line 11, in broken' in lines
    assert "   at: Survey.fail() (res://python/loot/tables/rare.py:11)" in lines


def test_an_export_has_every_valid_tuning_and_nothing_private(logs):
    packed = dict(re.findall(r"^has (\S+) (\w+)", logs["export"], re.MULTILINE))
    wanted = dict.fromkeys([*TUNINGS, "hidden/balance.cfg"], "true")
    assert packed == wanted | dict.fromkeys(PRIVATE, "false")
    assert "private []" in logs["export"]


def test_an_export_mends_its_unpacked_files_and_drops_older_versions(build, tmp_path):
    survey([build], tmp_path)
    (unpacked,) = tmp_path.glob("player/data/**/.python/*")
    (unpacked / "wörds.txt").unlink()
    unpacked.with_name("older").mkdir()
    assert "beside ['oak', 'ash']" in survey([build], tmp_path)
    assert list(unpacked.parent.iterdir()) == [unpacked]


def test_a_new_version_keeps_what_the_game_wrote_beside_its_modules(build, tmp_path):
    survey([build], tmp_path)
    (unpacked,) = tmp_path.glob("player/data/**/.python/*")
    older = unpacked.rename(unpacked.with_name("older"))
    (older / "loot/best.json").write_text("9000")
    (older / "wörds.txt").write_text("the older version's")
    survey([build], tmp_path)
    assert (unpacked / "loot/best.json").read_text() == "9000"
    assert (unpacked / "wörds.txt").read_text() == "oak\nash\n"
