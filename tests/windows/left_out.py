"""The engine tests that do not run under Wine, and why. Every other one does."""

from fnmatch import fnmatchcase

_REASONS = {
    "it needs the editor, which this Windows engine lacks": (
        "addon/test_broken_modules.py*",
        "addon/test_reload.py*",
        "bots/*",
        "editor/*",
        "scripts/test_editing.py*",
        "scripts/test_real_input.py*",
        "tabs/*",
        "interface/test_scene_files.gd*",
    ),
    "it runs the tools, which have not been tried on Windows": (
        "addon/test_bundles.py*",
        "addon/test_engines_and_systems.py*",
        "addon/test_stubs.py*",
        "difficulty/test_ci_recipe.py*",
        "examples/*",
        "export/*",
        "testing/*",
    ),
    "it needs every class of Godot, and this Windows engine leaves some out": (
        "binding/*::test_every_class_can_be_a_base",
        "binding/*::test_every_class_imports_with_all_its_members",
        "binding/*::test_every_classs_properties_read_the_same_as_from_gdscript",
        "binding/*::test_every_global_name_imports",
        "binding/*::test_every_template_compiles_*",
        "binding/*::test_in_a_game_the_editors_singleton_*",
    ),
    "it types into the engine's terminal": ("scripts/test_debugger.py*",),
    "it reads Linux's /proc": (
        "binding/test_binding.py::test_memory_stays_flat*",
        "mower/test_heap.gd*",
    ),
    "it measures the automated mower over many lawns, which takes too long unoptimised": (
        "company_node/test_calibration.py*",
        "mower/test_automated_mower.py*",
    ),
    "it keeps several games in real time, which the unoptimised engine is too slow for": (
        "coop/test_shared_job.py*",
        "coop/test_trouble.py*",
    ),
}


def reason_left_out(test):
    for reason, patterns in _REASONS.items():
        if any(fnmatchcase(test, f"tests/engine/{pattern}") for pattern in patterns):
            return reason
    return None
