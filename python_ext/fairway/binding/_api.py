"""The engine's C interface, looked up by name on first use."""

from typing import Any

from fairway_gdextension import ffi as _ffi

ffi: Any = _ffi
Pointer = Any  # a cffi pointer; its type is checked by cffi at each call
_ODD_TYPEDEFS = {
    "variant_get_ptr_internal_getter": "GDExtensionInterfaceGetVariantGetInternalPtrFunc",
    "editor_help_load_xml_from_utf8_chars": "GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars",
}


class _Interface:
    """`gd.variant_destroy` is the engine's function of that name, typed from its header."""

    library: Pointer

    def connect(self, get_proc_address: int, library: int) -> None:
        self._lookup = ffi.cast("GDExtensionInterfaceGetProcAddress", get_proc_address)
        self.library = ffi.cast("void *", library)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise RuntimeError("Fairway's binding works only inside Godot")
        address = self._lookup(name.encode())
        if not address:
            raise RuntimeError(f"this Godot has no {name}; Fairway needs 4.6 or newer")
        typedef = _ODD_TYPEDEFS.get(name, "GDExtensionInterface" + name.title().replace("_", ""))
        function = ffi.cast(typedef, address)
        setattr(self, name, function)
        return function


gd = _Interface()
