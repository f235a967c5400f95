/* Starts the bundled CPython inside Godot's process and hands the entry point to fairway.binding.
 * Python is reached through its opaque 3.14 configuration calls, so no headers are needed. */
#define _GNU_SOURCE
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PATH_BYTES 8192

#ifdef _WIN32
#include <windows.h>
#define EXPORTED __declspec(dllexport)
#define LIBPYTHON "lib\\python314.dll"
#define NATIVE_MODULES "lib"
#define SEPARATOR "\\"
/* There is no C runtime in this library (see fairway_tools/compiler.py); ntdll has what little it needs. */
#define snprintf(text, size, ...) ntdll_snprintf(text, (size) - 1, __VA_ARGS__)
int ntdll_snprintf(char *text, size_t size, const char *format, ...) __asm__("_snprintf");

BOOL WINAPI _DllMainCRTStartup(HINSTANCE self, DWORD reason, LPVOID reserved) { return TRUE; }

static const wchar_t *wide(const char *path) {
	static wchar_t text[PATH_BYTES];
	MultiByteToWideChar(CP_UTF8, 0, path, -1, text, PATH_BYTES);
	return text;
}
static void own_path(char *path) {
	HMODULE self;
	static wchar_t text[PATH_BYTES];
	GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
			(LPCWSTR)own_path, &self);
	GetModuleFileNameW(self, text, PATH_BYTES);
	WideCharToMultiByte(CP_UTF8, 0, text, -1, path, PATH_BYTES, NULL, NULL);
}
static int exists(const char *path) { return GetFileAttributesW(wide(path)) != INVALID_FILE_ATTRIBUTES; }
static void *open_library(const char *path) { return LoadLibraryExW(wide(path), NULL, LOAD_WITH_ALTERED_SEARCH_PATH); }
static void *find_symbol(void *library, const char *name) { return (void *)GetProcAddress(library, name); }
static const char *open_error(void) {
	static char text[32];
	snprintf(text, sizeof text, "Windows error %lu", GetLastError());
	return text;
}
#else
#include <dlfcn.h>
#include <unistd.h>
#define EXPORTED __attribute__((visibility("default")))
#ifdef __APPLE__
#define LIBPYTHON "lib/libpython3.14.dylib"
#else
#define LIBPYTHON "lib/libpython3.14.so.1.0"
#endif
#define NATIVE_MODULES "lib/python3.14/lib-dynload"
#define SEPARATOR "/"

static void own_path(char *path) {
	Dl_info self;
	dladdr((void *)own_path, &self);
	if (!realpath(self.dli_fname, path)) snprintf(path, PATH_BYTES, "%s", self.dli_fname);
}
static int exists(const char *path) { return access(path, F_OK) == 0; }
/* Global, because compiled modules such as pydantic-core expect Python's symbols in the process. */
static void *open_library(const char *path) { return dlopen(path, RTLD_NOW | RTLD_GLOBAL); }
static void *find_symbol(void *library, const char *name) { return dlsym(library, name); }
static const char *open_error(void) { return dlerror(); }
#endif

typedef void *(*GetProcAddressFn)(const char *name);
typedef void (*PrintErrorFn)(const char *text, const char *function, const char *file, int32_t line, uint8_t notify);

static GetProcAddressFn godot;
static void *python;
static char folder[PATH_BYTES], runtime[PATH_BYTES];

#define PY(result, name, ...) ((result (*)(__VA_ARGS__))find_symbol(python, #name))

static char *join(char *path, const char *parent, const char *child) {
	snprintf(path, PATH_BYTES, "%s" SEPARATOR "%s", parent, child);
	return path;
}

static uint8_t fail(const char *cause) {
	static char text[3 * PATH_BYTES];
	snprintf(text, sizeof text,
			"Fairway cannot start its Python runtime in '%s': %s. Restore that folder by unpacking the game or "
			"the add-on again; in a checkout, run `python3 run.py setup`.",
			runtime, cause ? cause : "unknown cause");
	((PrintErrorFn)godot("print_error"))(text, "fairway_init", "loader.c", __LINE__, 1);
	return 0;
}

static void find_runtime(void) {
	own_path(folder);
	char *last = strrchr(folder, SEPARATOR[0]);
	if (last) *last = '\0';
	join(runtime, folder, "fairway.python");
#ifdef __APPLE__
	/* An application bundle keeps libraries in Frameworks and everything else in Resources. */
	if (!exists(runtime)) join(runtime, folder, "../Resources/fairway.python");
#endif
}

static uint8_t start_python(void) {
	static char paths[4][PATH_BYTES];
	char *search[4];
	size_t count = 0;
	/* Set-up leaves this marker in a checkout, so that its Python files run as they are edited. */
	if (exists(join(paths[0], folder, "checkout"))) search[count++] = join(paths[0], folder, "../../../../python_ext");
	search[count++] = join(paths[1], runtime, "stdlib.zip");
	search[count++] = join(paths[2], runtime, NATIVE_MODULES);
	search[count++] = join(paths[3], runtime, "site-packages");
	/* Without its standard library Python prints a page of diagnostics before it gives up. */
	if (!exists(paths[1])) return fail("stdlib.zip is missing");

	/* This configuration starts out isolated: PYTHONHOME and the like are ignored. */
	void *config = PY(void *, PyInitConfig_Create, void)();
	PY(int, PyInitConfig_SetInt, void *, const char *, int64_t)(config, "utf8_mode", 1);
	PY(int, PyInitConfig_SetInt, void *, const char *, int64_t)(config, "site_import", 0);
	PY(int, PyInitConfig_SetStr, void *, const char *, const char *)(config, "home", runtime);
	PY(int, PyInitConfig_SetStrList, void *, const char *, size_t, char **)(config, "module_search_paths", count, search);
	uint8_t started = PY(int, Py_InitializeFromInitConfig, void *)(config) == 0;
	if (started) {
		/* Release the GIL: each later call takes it for itself, from whichever thread it is on. */
		PY(void *, PyEval_SaveThread, void)();
	} else {
		const char *cause = NULL;
		PY(int, PyInitConfig_GetError, void *, const char **)(config, &cause);
		fail(cause);
	}
	PY(void, PyInitConfig_Free, void *)(config);
	return started;
}

static uint8_t hand_over(void *library, void *initialization) {
	int gil = PY(int, PyGILState_Ensure, void)();
	void *nodes = PY(void *, PyImport_ImportModule, const char *)("fairway.nodes");
	uint8_t done = nodes && PY(void *, PyObject_CallMethod, void *, const char *, const char *, ...)(
			nodes, "_start", "KKK", (unsigned long long)(uintptr_t)godot,
			(unsigned long long)(uintptr_t)library, (unsigned long long)(uintptr_t)initialization);
	if (!done) {
		void *exception = PY(void *, PyErr_GetRaisedException, void)();
		PY(void, PyErr_DisplayException, void *)(exception);
		void *text = PY(void *, PyObject_Str, void *)(exception);
		fail(text ? PY(const char *, PyUnicode_AsUTF8, void *)(text) : NULL);
	}
	PY(void, PyGILState_Release, int)(gil);
	return done;
}

EXPORTED uint8_t fairway_init(GetProcAddressFn get_proc_address, void *library, void *initialization) {
	static char path[PATH_BYTES];
	godot = get_proc_address;
	find_runtime();
	if (!exists(runtime)) return fail("the folder is missing");
	python = open_library(join(path, runtime, LIBPYTHON));
	if (!python) return fail(open_error());
	if (!PY(int, Py_IsInitialized, void)() && !start_python()) return 0;
	return hand_over(library, initialization);
}
