/* The module `fairway_native`: connecting to the engine, the log, and closing down. */
#include "native.h"

Engine gd;
volatile Stage stage;
int threads_in_engine;
PyObject *hooks, *ConversionError;

static unsigned long main_thread;
static PyObject *life; /* has initialize(level), stop() and deinitialize(level) */
static PyObject *postponed;

bool on_main_thread(void) { return PyThread_get_thread_ident() == main_thread; }

/* SystemExit ends a thread without a word, as Python's own exit does for daemon threads. */
bool engine_refuses(void) {
	if (stage == CLOSING && on_main_thread()) return false;
	if (stage == UNCONNECTED) PyErr_SetString(PyExc_RuntimeError, "Fairway's binding works only inside Godot");
	else PyErr_SetString(PyExc_SystemExit, "Godot is quitting");
	return true;
}

static void finish(PyObject *result) {
	if (!result) PyErr_WriteUnraisable(life);
	Py_XDECREF(result);
}

static void announce(const char *event, int level) {
	PyGILState_STATE gil = PyGILState_Ensure();
	finish(level < 0 ? PyObject_CallMethod(life, event, NULL) : PyObject_CallMethod(life, event, "i", level));
	PyGILState_Release(gil);
}

/* An idle frame does not take the GIL. Work that this check just misses is done a frame later. */
static void frame_ended(void) {
	if (!has_unswept_objects() && !PyList_GET_SIZE(postponed) && !has_stray_posts()) return;
	PyGILState_STATE gil = PyGILState_Ensure();
	if (PyList_GET_SIZE(postponed)) finish(HOOK("run_postponed", NULL));
	if (has_stray_posts()) finish(HOOK("deliver_since", "i", 0));
	sweep_objects();
	PyGILState_Release(gil);
}

static void main_loop_stopped(void) { announce("stop", -1); }

static void initialize(void *unused, GDExtensionInitializationLevel level) {
	announce("initialize", level);
	if (level == GDEXTENSION_INITIALIZATION_SCENE && stage == OPEN) {
		static const GDExtensionMainLoopCallbacks callbacks = { NULL, main_loop_stopped, frame_ended };
		gd.register_main_loop_callbacks(gd.library, &callbacks);
	}
}

static void deinitialize(void *unused, GDExtensionInitializationLevel level) {
	if (stage == OPEN || stage == CLOSING) announce("deinitialize", level);
}

static PyObject *connect_engine(PyObject *module, PyObject *args) {
	unsigned long long find, library, initialization;
	if (life) return PyErr_Format(PyExc_RuntimeError, "Fairway cannot be loaded twice; restart Godot");
	if (!PyArg_ParseTuple(args, "KKKO", &find, &library, &initialization, &life)) return NULL;
	Py_INCREF(life);
	gd.find = (GDExtensionInterfaceGetProcAddress)(uintptr_t)find;
	gd.library = (void *)(uintptr_t)library;
	GDExtensionInitialization *record = (void *)(uintptr_t)initialization;
	*record = (GDExtensionInitialization){ GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize, deinitialize };
	Py_RETURN_NONE;
}

static bool layout_is_known(void) {
	Variant probe = { 0 };
	int64_t number = 0x1122334455667788;
	gd.box[KIND(INT)](&probe, &number);
	if (probe.kind == KIND(INT) && probe.as.integer == number) return true;
	PyErr_SetString(PyExc_RuntimeError, "this Godot lays out its values in a way that Fairway does not know");
	return false;
}

/* By the version, since Godot logs an error when it is asked for a function that it lacks. */
static bool find_makers(void) {
	GDExtensionGodotVersion2 version;
	gd.get_godot_version2(&version);
	bool is_new = gd.makes_with_a_reference = version.major > 4 || version.minor >= 7;
	gd.construct_object = (GDExtensionInterfaceClassdbConstructObject2)gd.find(
			is_new ? "classdb_construct_object3" : "classdb_construct_object2");
	gd.register_class = (GDExtensionInterfaceClassdbRegisterExtensionClass5)gd.find(
			is_new ? "classdb_register_extension_class6" : "classdb_register_extension_class5");
	if (gd.construct_object && gd.register_class) return true;
	return PyErr_Format(PyExc_RuntimeError, "this Godot registers classes in a way that Fairway does not know");
}

static PyObject *open_engine(PyObject *module, PyObject *given_hooks) {
	if (!gd.find || stage != UNCONNECTED) return PyErr_Format(PyExc_RuntimeError, "there is no engine to open");
#define FIND(name, Type) \
	if (!(gd.name = (GDExtensionInterface##Type)gd.find(#name))) \
		return PyErr_Format(PyExc_RuntimeError, "this Godot has no " #name "; Fairway needs 4.6 or newer");
	ENGINE_FUNCTIONS(FIND)
	if (!find_makers()) return NULL;
	for (int kind = 1; kind < KINDS; kind++) {
		gd.box[kind] = gd.get_variant_from_type_constructor(kind);
		gd.unbox[kind] = gd.get_variant_to_type_constructor(kind);
		gd.inside[kind] = gd.variant_get_ptr_internal_getter(kind);
	}
	hooks = Py_NewRef(given_hooks);
	main_thread = PyThread_get_thread_ident();
	if (!layout_is_known() || !start_conversions() || !start_methods() || !start_objects()) return NULL;
	if (!start_instances() || !start_threads()) return NULL;
	start_packed_arrays();
	stage = OPEN;
	Py_RETURN_NONE;
}

static PyObject *engine_version(PyObject *module, PyObject *unused) {
	NEEDS_ENGINE(NULL);
	GDExtensionGodotVersion2 version;
	gd.get_godot_version2(&version);
	return Py_BuildValue("II", version.major, version.minor);
}

static PyObject *refuse_threads(PyObject *module, PyObject *unused) {
	if (stage == OPEN) stage = CLOSING;
	return PyLong_FromLong(threads_in_engine);
}

static PyObject *give_back_objects(PyObject *module, PyObject *unused) {
	NEEDS_ENGINE(NULL);
	release_objects();
	Py_RETURN_NONE;
}

static PyObject *give_back_containers(PyObject *module, PyObject *unused) {
	NEEDS_ENGINE(NULL);
	release_values(KIND(CALLABLE));
	Py_RETURN_NONE;
}

static PyObject *close_engine(PyObject *module, PyObject *unused) {
	NEEDS_ENGINE(NULL);
	release_values(KIND(CALLABLE));
	release_objects();
	stage = CLOSED; /* what is left are names and the like, whose end runs no Python */
	release_values(KIND(NIL));
	stop_conversions();
	Py_RETURN_NONE;
}

static PyObject *write_log(PyObject *module, PyObject *args) {
	int is_error, line;
	const char *text, *function, *file;
	NEEDS_ENGINE(NULL);
	if (!PyArg_ParseTuple(args, "pyyyi", &is_error, &text, &function, &file, &line)) return NULL;
	WITHOUT_GIL((is_error ? gd.print_error : gd.print_warning)(text, function, file, line, true));
	Py_RETURN_NONE;
}

/* The editor's functions are looked up late, because a game's engine has none. */
static PyObject *tell_editor(const char *function, const void *argument) {
	void (*call)(const void *) = (void (*)(const void *))gd.find(function);
	if (!call) return PyErr_Format(PyExc_RuntimeError, "this Godot has no editor");
	WITHOUT_GIL(call(argument));
	Py_RETURN_NONE;
}

static PyObject *load_help(PyObject *module, PyObject *xml) {
	NEEDS_ENGINE(NULL);
	const char *text = PyBytes_AsString(xml);
	return text ? tell_editor("editor_help_load_xml_from_utf8_chars", text) : NULL;
}

static PyObject *set_editor_plugin(PyObject *module, PyObject *args) {
	PyObject *text;
	int added;
	Variant name = { 0 };
	NEEDS_ENGINE(NULL);
	if (!PyArg_ParseTuple(args, "Up", &text, &added) || !to_name(text, &name)) return NULL;
	PyObject *result = tell_editor(added ? "editor_add_plugin" : "editor_remove_plugin", &name.as);
	clear(&name);
	return result;
}

PyTypeObject *add_type(PyObject *module, const char *name, size_t size, unsigned flags, PyType_Slot *slots) {
	PyType_Spec spec = { name, (int)size, 0, flags, slots };
	PyTypeObject *type = (PyTypeObject *)PyType_FromSpec(&spec);
	return type && PyModule_AddType(module, type) == 0 ? type : NULL;
}

static PyMethodDef functions[] = {
	{ "connect", connect_engine, METH_VARARGS },
	{ "open", open_engine, METH_O },
	{ "engine_version", engine_version, METH_NOARGS },
	{ "refuse_threads", refuse_threads, METH_NOARGS },
	{ "release_objects", give_back_objects, METH_NOARGS },
	{ "release_containers", give_back_containers, METH_NOARGS },
	{ "close", close_engine, METH_NOARGS },
	{ "log", write_log, METH_VARARGS },
	{ "load_help", load_help, METH_O },
	{ "set_editor_plugin", set_editor_plugin, METH_VARARGS },
	{ NULL },
};

static PyModuleDef definition = { PyModuleDef_HEAD_INIT, "fairway_native", NULL, -1, functions };

PyMODINIT_FUNC PyInit_fairway_native(void) {
	PyObject *module = PyModule_Create(&definition);
	if (!module) return NULL;
	ConversionError = PyErr_NewExceptionWithDoc(
			"godot.ConversionError", "A value has no counterpart on the other side.", PyExc_TypeError, NULL);
	postponed = PyList_New(0);
	bool made = PyModule_AddObjectRef(module, "ConversionError", ConversionError) == 0 &&
			PyModule_AddObjectRef(module, "postponed", postponed) == 0 && add_values(module) && add_parts(module) &&
			add_copies(module) && add_packed_arrays(module) && add_attributes(module) && add_objects(module) &&
			add_methods(module) && add_entries(module) && add_classes(module) && add_instances(module) &&
			add_scripts(module);
	return made ? module : NULL;
}

#ifdef _WIN32
int _DllMainCRTStartup(void *self, unsigned long reason, void *reserved) { return 1; }
#endif
