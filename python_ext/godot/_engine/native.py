"""The compiled module, built from python_ext/loader/native. It holds every pointer."""

from importlib import import_module
from typing import Any

try:
    native: Any = import_module("fairway_native")
except ModuleNotFoundError:
    raise ImportError("this module works only inside Godot, with the Fairway add-on") from None

ConversionError: type[TypeError] = native.ConversionError
