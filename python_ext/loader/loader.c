/* Starts the bundled CPython inside Godot's process and hands the entry point to fairway.startup.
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
#define QUIT ExitProcess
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
#define QUIT _exit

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
static void *library, *python, *startup;
static char folder[PATH_BYTES], runtime[PATH_BYTES];
static char problem[3 * PATH_BYTES]; /* why the add-on cannot work, until the player has been told */

#define PY(result, name, ...) ((result (*)(__VA_ARGS__))find_symbol(python, #name))

static char *join(char *path, const char *parent, const char *child) {
	snprintf(path, PATH_BYTES, "%s" SEPARATOR "%s", parent, child);
	return path;
}

static uint8_t fail(const char *cause) {
	snprintf(problem, sizeof problem,
			"Fairway cannot start its Python runtime in\n%s:\n%s.\n\n"
			"Restore that folder by unpacking the game or the add-on again,\n"
			"and check that an antivirus program has not removed a file.\n"
			"In a checkout, run `python3 run.py setup`.",
			runtime, cause ? cause : "unknown cause");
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
	PY(int, PyInitConfig_SetStrList, void *, const char *, size_t, char **)(
			config, "module_search_paths", count, search);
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

static uint8_t hand_over(void *initialization) {
	int gil = PY(int, PyGILState_Ensure, void)();
	startup = PY(void *, PyImport_ImportModule, const char *)("fairway.startup");
	uint8_t done = startup &&
			PY(void *, PyObject_CallMethod, void *, const char *, const char *, ...)(startup, "start", "KKK",
					(unsigned long long)(uintptr_t)godot, (unsigned long long)(uintptr_t)library,
					(unsigned long long)(uintptr_t)initialization);
	if (!done) {
		void *exception = PY(void *, PyErr_GetRaisedException, void)();
		PY(void, PyErr_DisplayException, void *)(exception);
		void *text = PY(void *, PyObject_Str, void *)(exception);
		fail(text ? PY(const char *, PyUnicode_AsUTF8, void *)(text) : NULL);
	}
	PY(void, PyGILState_Release, int)(gil);
	return done;
}

static uint8_t start(void *initialization) {
	static char path[PATH_BYTES];
	find_runtime();
	if (!exists(runtime)) return fail("the folder is missing");
	if (!exists(join(path, runtime, LIBPYTHON))) return fail(LIBPYTHON " is missing");
	python = open_library(path);
	if (!python) return fail(open_error());
	if (!PY(int, Py_IsInitialized, void)() && !start_python()) return 0;
	return hand_over(initialization);
}

/* Telling the player. It uses the engine alone, since it is Python that has failed. */

#define GD(result, name, ...) ((result (*)(__VA_ARGS__))godot(#name))
enum { STRING = 4, OBJECT = 24, SCENE_LEVEL = 2 };
typedef struct {
	uint64_t room[5];
} Variant;

static Variant boxed(int kind, void *bare) {
	Variant made;
	((void (*)(Variant *, void *))GD(void *, get_variant_from_type_constructor, int)(kind))(&made, bare);
	return made;
}

static Variant text_of(const char *text) {
	void *string;
	GD(void, string_new_with_utf8_chars, void **, const char *)(&string, text);
	return boxed(STRING, &string);
}

static Variant call(Variant on, const char *method, const Variant *argument) {
	void *name;
	Variant result;
	int32_t error[3];
	GD(void, string_name_new_with_latin1_chars, void **, const char *, uint8_t)(&name, method, 1);
	GD(void, variant_call, Variant *, void **, const Variant **, int64_t, Variant *, int32_t *)(
			&on, &name, &argument, argument != NULL, &result, error);
	return result;
}

static Variant singleton(const char *class_name) {
	void *name;
	GD(void, string_name_new_with_latin1_chars, void **, const char *, uint8_t)(&name, class_name, 1);
	void *object = GD(void *, global_get_singleton, void **)(&name);
	return boxed(OBJECT, &object);
}

static uint8_t is_true(Variant value) { return GD(uint8_t, variant_booleanize, Variant *)(&value); }

/* A game ends here: without its rules it would look as if the player's saves had gone. */
static void show_problem(void) {
	if (!problem[0]) return;
	Variant message = text_of(problem), headless = text_of("headless");
	problem[0] = '\0';
	Variant display = call(singleton("DisplayServer"), "get_name", NULL);
	if (!is_true(call(display, "contains", &headless))) call(singleton("OS"), "alert", &message);
	if (!is_true(call(singleton("Engine"), "is_editor_hint", NULL))) QUIT(1);
}

static void ask_python_for_its_problem(void) {
	int gil = PY(int, PyGILState_Ensure, void)();
	void *text = PY(void *, PyObject_CallMethod, void *, const char *, const char *, ...)(startup, "problem", NULL);
	snprintf(problem, sizeof problem, "%s", text ? PY(const char *, PyUnicode_AsUTF8, void *)(text) : "");
	PY(void, PyGILState_Release, int)(gil);
}

typedef struct {
	int32_t minimum_level;
	void *userdata;
	void (*initialize)(void *, int32_t), (*deinitialize)(void *, int32_t);
} Initialization;
static Initialization binding; /* empty unless Python has started */

/* Godot has its log file by the scene level, and tells its display's name once the game is loaded. */
static void initialize(void *userdata, int32_t level) {
	static void (*const main_loop_callbacks[3])(void) = { show_problem };
	if (binding.initialize) binding.initialize(binding.userdata, level);
	if (level != SCENE_LEVEL) return;
	if (!problem[0]) ask_python_for_its_problem();
	if (!problem[0]) return;
	((PrintErrorFn)godot("print_error"))(problem, "fairway_init", "loader.c", __LINE__, 1);
	GD(void, register_main_loop_callbacks, void *, const void *)(library, main_loop_callbacks);
}

static void deinitialize(void *userdata, int32_t level) {
	show_problem(); /* for a game whose first scene could not even load */
	if (binding.deinitialize) binding.deinitialize(binding.userdata, level);
}

EXPORTED uint8_t fairway_init(GetProcAddressFn get_proc_address, void *own_library, Initialization *initialization) {
	godot = get_proc_address;
	library = own_library;
	start(&binding);
	*initialization = (Initialization){ SCENE_LEVEL, NULL, initialize, deinitialize };
	return 1;
}
