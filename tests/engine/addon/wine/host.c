/* Loads the Windows loader as Godot would, then runs a Python file in the interpreter it started.
 * It is not an engine: it offers only print_error, and never initialises the extension's classes. */
#include <stdint.h>
#include <stdio.h>
#include <windows.h>

static void print_error(const char *text, const char *function, const char *file, int32_t line, uint8_t notify) {
	printf("ERROR: %s\n", text);
}

static void *get_proc_address(const char *name) {
	return strcmp(name, "print_error") == 0 ? (void *)print_error : NULL;
}

int wmain(int count, wchar_t **arguments) {
	static char script[65536];
	void *initialization[4] = { 0 };
	HMODULE loader = LoadLibraryW(arguments[1]);
	if (!loader) return 2;
	uint8_t (*init)(void *, void *, void *) = (void *)GetProcAddress(loader, "fairway_init");
	if (!init(get_proc_address, NULL, initialization) || !initialization[2]) return 3;
	fread(script, 1, sizeof script - 1, _wfopen(arguments[2], L"rb"));
	HMODULE python = GetModuleHandleW(L"python314.dll");
	((int (*)(void))GetProcAddress(python, "PyGILState_Ensure"))();
	return ((int (*)(const char *))GetProcAddress(python, "PyRun_SimpleString"))(script) ? 4 : 0;
}
