/* Loads the library %LOADER% as Godot would, then runs %SCRIPT% in the Python that it started.
 * It is not an engine: it offers only print_error, and never initialises the extension's classes. */
#include <stdint.h>
#include <windows.h>

static void print_error(const char *text, const char *function, const char *file, int32_t line, uint8_t notify) {
	DWORD written;
	WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), text, lstrlenA(text), &written, NULL);
}

static void *get_proc_address(const char *name) {
	return lstrcmpA(name, "print_error") == 0 ? (void *)print_error : NULL;
}

void wWinMainCRTStartup(void) {
	static wchar_t path[4096];
	static void *initialization[4];
	GetEnvironmentVariableW(L"LOADER", path, 4096);
	HMODULE loader = LoadLibraryW(path);
	if (!loader) ExitProcess(2);
	uint8_t (*init)(void *, void *, void *) = (void *)GetProcAddress(loader, "fairway_init");
	if (!init(get_proc_address, NULL, initialization) || !initialization[2]) ExitProcess(3);
	HMODULE python = GetModuleHandleW(L"python314.dll");
	((int (*)(void))GetProcAddress(python, "PyGILState_Ensure"))();
	int (*run)(const char *) = (void *)GetProcAddress(python, "PyRun_SimpleString");
	ExitProcess(run("import os, runpy; runpy.run_path(os.environ['SCRIPT'])") ? 4 : 0);
}
