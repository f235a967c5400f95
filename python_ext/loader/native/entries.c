/* Calls from the engine into Python: methods and callables. No exception gets past here. */
#include "native.h"

#define FEW_ARGUMENTS 8
#define FRAMES_TO_REPORT 100

PyTypeObject *EntryType;
static PyObject *posted; /* outboxes with signals that wait for the running method to return */
static Thread main_thread;
static PyObject *box_type; /* of what carries a Python object through the engine */

typedef struct {
	PyGILState_STATE gil;
	PyObject *raised; /* the engine can call back while an exception is on its way up */
	bool on_main;
	Thread *thread;
	Py_ssize_t mark, count;
	PyObject **items, *few[1 + FEW_ARGUMENTS]; /* the receiver, then the arguments */
} Visit;

/* Whether to go ahead. Refusing only the deepest call would not end a chain that forks. */
static bool admits(Thread *thread, const void *callee) {
	if (thread->runaway) return false;
	if (thread->nesting <= MAX_NESTING) return (thread->callees[thread->nesting] = callee);
	thread->runaway = 1;
	while (thread->runaway < MAX_NESTING && thread->callees[thread->runaway] != callee) thread->runaway++;
	return PyErr_Format(ConversionError,
			"calls between Godot and Python are nested %d deep, and were stopped; "
			"does a signal's handler send that signal again?",
			MAX_NESTING);
}

static void arrive(Visit *visit) {
	visit->gil = PyGILState_Ensure();
	visit->raised = PyErr_GetRaisedException();
	visit->on_main = on_main_thread();
	visit->mark = PyList_GET_SIZE(posted);
	visit->count = 0;
	visit->items = visit->few;
	visit->thread = visit->on_main ? &main_thread : other_thread();
	visit->thread->nesting++;
}

static void leave(Visit *visit) {
	for (Py_ssize_t i = 1; i <= visit->count; i++) let_go(visit->items[i]);
	if (visit->items != visit->few) PyMem_Free(visit->items);
	if (visit->on_main && PyList_GET_SIZE(posted) > visit->mark) {
		PyObject *done = HOOK("deliver_since", "n", visit->mark);
		if (!done) PyErr_WriteUnraisable(NULL);
		Py_XDECREF(done);
	}
	if (visit->thread->nesting-- == visit->thread->runaway) visit->thread->runaway = 0;
	if (visit->raised) PyErr_SetRaisedException(visit->raised);
	PyGILState_Release(visit->gil);
}

/* Python that no call from the engine began, such as asyncio's, leaves these to the frame's end. */
bool has_stray_posts(void) { return PyList_GET_SIZE(posted) && !main_thread.nesting; }

/* GDScript's typed calls pass the address of the pointer inside a Variant: null for a nil, and a
 * dangling pointer for a freed object. Only that Variant's id tells. Virtual calls pass live objects. */
static PyObject *read_object(const void *bare, bool in_variant) {
	void *pointer = bare ? *(void *const *)bare : NULL;
	if (!pointer) Py_RETURN_NONE;
	const Variant *around = (const Variant *)((const char *)bare - offsetof(Variant, as.object.pointer));
	return wrap(in_variant && around->kind == KIND(OBJECT) ? around->as.object.id : gd.object_get_instance_id(pointer));
}

static PyObject *read_bare(int kind, const void *bare, bool is_virtual) {
	if (kind == KIND(OBJECT)) return read_object(bare, !is_virtual);
	if (!bare) Py_RETURN_NONE;
	if (kind == KIND(FLOAT)) return PyFloat_FromDouble(*(const double *)bare);
	if (kind == KIND(INT)) return PyLong_FromLongLong(*(const int64_t *)bare);
	if (kind == KIND(NIL)) return from_variant(bare);
	Variant variant;
	gd.box[kind](&variant, (void *)bare);
	return take_variant(&variant);
}

/* With `typed`, the arguments are bare values of its kinds; without, Variants. */
static bool read_arguments(
		Visit *visit, const void *callee, const void *const *arguments, int64_t count, Entry *typed) {
	if (!admits(visit->thread, callee)) return false;
	if (count > FEW_ARGUMENTS && !(visit->items = PyMem_Malloc((count + 1) * sizeof(PyObject *))))
		return PyErr_NoMemory();
	for (int64_t i = 0; i < count; i++) {
		PyObject *item = typed ? read_bare(PyBytes_AS_STRING(typed->kinds)[i], arguments[i], typed->is_virtual)
							   : from_variant(arguments[i]);
		if (item && (PyObject *)Py_TYPE(item) == box_type) Py_SETREF(item, PyObject_GetAttrString(item, "_held"));
		if (!item) return false;
		visit->items[++visit->count] = item;
	}
	return true;
}

static bool match_kinds(Entry *entry, const void *const *arguments, int64_t count) {
	if (count != PyBytes_GET_SIZE(entry->kinds)) return false;
	for (int64_t i = 0; i < count; i++) {
		int kind = PyBytes_AS_STRING(entry->kinds)[i];
		if (kind && kind != ((const Variant *)arguments[i])->kind) return false;
	}
	return true;
}

static PyObject *call_checked(Entry *entry, Visit *visit) {
	static PyObject *call;
	if (!call && !(call = PyUnicode_InternFromString("call"))) return NULL;
	PyObject *checked = PyObject_GetAttr(entry->method, call);
	PyObject *result = checked ? PyObject_Vectorcall(checked, visit->items, visit->count + 1, NULL) : NULL;
	Py_XDECREF(checked);
	return result;
}

/* By name, so that a subclass's override runs whichever class the engine found the method in. */
static PyObject *call_plainly(Entry *entry, Visit *visit) {
	PyObject *function = entry->function;
	if (function == Py_None) {
		function = _PyType_Lookup(Py_TYPE(visit->items[0]), entry->name);
		if (!function || !PyFunction_Check(function)) return call_checked(entry, visit);
	}
	Py_INCREF(function);
	PyObject *result = PyObject_Vectorcall(function, visit->items, visit->count + 1, NULL);
	Py_DECREF(function);
	return result;
}

/* Typed GDScript calls the method that it was compiled against, and passes over a script's override.
 * `super` never calls in that way. An override is a Callable among the instance's own attributes. */
static bool call_override(Entry *entry, Visit *visit, PyObject **result) {
	PyObject *found = PyObject_GetAttr(visit->items[0], entry->name);
	bool is_override = found && is_value(found);
	if (is_override) *result = PyObject_Vectorcall(found, visit->items + 1, visit->count, NULL);
	else PyErr_Clear();
	Py_XDECREF(found);
	return is_override;
}

static bool is_exactly(int kind, PyObject *value) {
	switch (kind) {
		case NO_RESULT: return value == Py_None;
		case KIND(NIL): return true;
		case KIND(BOOL): return PyBool_Check(value);
		case KIND(INT): return PyLong_CheckExact(value);
		case KIND(FLOAT): return PyFloat_CheckExact(value);
		case KIND(STRING): return PyUnicode_CheckExact(value);
		case KIND(DICTIONARY): return PyDict_CheckExact(value);
		default: return is_value(value) && ((Value *)value)->variant.kind == kind;
	}
}

static bool write_result(Entry *entry, int kind, PyObject *value, Variant *result) {
	if (PyCoro_CheckExact(value)) Py_SETREF(value, HOOK(kind == NO_RESULT ? "start" : "started", "O", value));
	if (value && (entry->checks_result || !is_exactly(kind, value)))
		Py_SETREF(value, PyObject_CallMethod(entry->method, "result", "(O)", value));
	if (!value) return false;
	bool written = kind == NO_RESULT || (to_variant(value, result) && to_kind(result, kind));
	if (written) let_go(value);
	else Py_DECREF(value);
	return written;
}

static void report(PyObject *culprit, PyObject *receiver) {
	if (!PyErr_Occurred()) return; /* a runaway chain is reported once */
	PyThreadState *state = PyThreadState_Get();
	state->py_recursion_remaining += FRAMES_TO_REPORT; /* the error may be that none are left */
	PyObject *done = HOOK("report", "OON", culprit, receiver, PyErr_GetRaisedException());
	if (!done && stage == OPEN) PyErr_WriteUnraisable(culprit);
	state->py_recursion_remaining -= FRAMES_TO_REPORT;
	PyErr_Clear();
	Py_XDECREF(done);
}

/* Fills the nil `result` with a value of the entry's kind: after a failure, with the empty one. */
void run_entry(Entry *entry, Object *self, const void *const *arguments, int64_t count, bool bare, Variant *result) {
	int kind = entry->returns;
	bool done = false;
	if (stage != CLOSED && (entry->is_static || Py_REFCNT(self))) {
		Visit visit;
		arrive(&visit);
		PyObject *receiver = Py_NewRef(entry->is_static ? Py_None : (PyObject *)self);
		if (!entry->is_static) {
			if (is_counted(self->id)) hold(self);
			self->busy += entry->is_virtual;
			notice_script(self);
			if (self->has_loans) settle_loans(self, false);
		}
		if (entry->main_thread_only && !visit.on_main) {
			PyErr_SetString(ConversionError, "works on the main thread only; use call_deferred()");
		} else if (read_arguments(&visit, entry, arguments, count, bare ? entry : NULL)) {
			visit.items[0] = receiver;
			bool plain =
					!entry->checks_arguments && !entry->is_static && (bare || match_kinds(entry, arguments, count));
			bool may_be_overridden = bare && !entry->is_virtual && !entry->is_static && self->script_id;
			PyObject *value;
			if (!may_be_overridden || !call_override(entry, &visit, &value))
				value = plain ? call_plainly(entry, &visit) : call_checked(entry, &visit);
			done = value && write_result(entry, kind, value, result);
		}
		if (!done) report(entry->method, receiver);
		if (!entry->is_static) {
			if (self->has_loans) settle_loans(self, true);
			self->busy -= entry->is_virtual;
		}
		let_go(receiver);
		leave(&visit);
	}
	if (done) return;
	clear(result);
	if (kind > KIND(NIL) && kind != KIND(OBJECT))
		gd.variant_construct(kind, result, NULL, 0, &(GDExtensionCallError){ 0 });
}

void call_dynamic(void *entry, void *instance, const void *const *arguments, int64_t count, void *out,
		GDExtensionCallError *error) {
	Variant result = { 0 };
	run_entry(entry, instance, arguments, count, false, &result);
	replace_bare(KIND(NIL), out, &result);
	clear(&result);
	error->error = GDEXTENSION_CALL_OK;
}

void call_typed(void *any, void *instance, const void *const *arguments, void *out) {
	Entry *entry = any;
	int kind = entry->returns;
	Variant result = { 0 };
	run_entry(entry, instance, arguments, PyBytes_GET_SIZE(entry->kinds), true, &result);
	if (out && kind != NO_RESULT) replace_bare(kind, out, &result);
	clear(&result);
}

static int set_up_entry(Entry *self, PyObject *args, PyObject *keywords) {
	PyObject *method, *name, *function, *kinds;
	if (!PyArg_ParseTuple(args, "OUOSippppp", &method, &name, &function, &kinds, &self->returns,
				&self->checks_arguments, &self->checks_result, &self->main_thread_only, &self->is_static,
				&self->is_virtual))
		return -1;
	if (!self->method) Py_INCREF(self); /* the engine keeps its address in objects, with no way to take it back */
	Py_INCREF(name);
	PyUnicode_InternInPlace(&name);
	Py_XSETREF(self->name, name);
	Py_XSETREF(self->method, Py_NewRef(method));
	Py_XSETREF(self->function, Py_NewRef(function));
	Py_XSETREF(self->kinds, Py_NewRef(kinds));
	return 0;
}

/* A Python function inside a Callable. The engine drops its connections when the owner is freed. */
typedef struct {
	PyObject *function;
	uint64_t owner, identity[2];
	int takes_owner; /* a method, kept unbound so that a connection does not keep its object alive */
} Callback;

static GDExtensionBool callback_is_valid(void *any) {
	Callback *self = any;
	return stage != CLOSED && (!self->owner || gd.object_get_instance_from_id(self->owner));
}

static void call_callback(
		void *any, const void *const *arguments, int64_t count, void *out, GDExtensionCallError *error) {
	Callback self = *(Callback *)any; /* the call may disconnect, and so free, the original */
	error->error = callback_is_valid(any) ? GDEXTENSION_CALL_OK : GDEXTENSION_CALL_ERROR_INSTANCE_IS_NULL;
	if (error->error) return;
	Visit visit;
	arrive(&visit);
	Py_INCREF(self.function);
	PyObject *owner = self.takes_owner ? wrap(self.owner) : Py_None, *value = NULL;
	const void *callee = PyFunction_Check(self.function) ? PyFunction_GET_CODE(self.function) : self.function;
	if (owner && read_arguments(&visit, callee, arguments, count, NULL)) {
		visit.items[0] = owner;
		value = PyObject_Vectorcall(
				self.function, visit.items + !self.takes_owner, visit.count + self.takes_owner, NULL);
	}
	if (value && PyCoro_CheckExact(value)) Py_SETREF(value, HOOK("started", "O", value));
	if (value) {
		/* A handler's result is seldom meant for the engine, so one that cannot cross is null. */
		Variant result = { 0 };
		if (to_variant(value, &result)) replace_bare(KIND(NIL), out, &result);
		PyErr_Clear();
		clear(&result);
		let_go(value);
	} else {
		report(self.function, Py_None);
	}
	if (owner) let_go(owner);
	Py_DECREF(self.function);
	leave(&visit);
}

static void free_callback(void *any) {
	if (stage == CLOSED) return;
	PyGILState_STATE gil = PyGILState_Ensure();
	Py_DECREF(((Callback *)any)->function);
	PyMem_Free(any);
	PyGILState_Release(gil);
}

static uint32_t hash_callback(void *any) {
	Callback *self = any;
	return (self->identity[0] >> 4) * 31 + (self->identity[1] >> 4) + self->owner;
}

static GDExtensionBool callbacks_equal(void *first, void *second) {
	Callback *a = first, *b = second;
	return a->owner == b->owner && a->identity[0] == b->identity[0] && a->identity[1] == b->identity[1];
}

/* callable(function, owner's id or 0, whether it takes the owner first, two numbers that identify it) */
static PyObject *make_callable(PyObject *module, PyObject *args) {
	NEEDS_ENGINE(NULL);
	PyObject *function;
	unsigned long long owner, first, second;
	int takes_owner;
	if (!PyArg_ParseTuple(args, "OKpKK", &function, &owner, &takes_owner, &first, &second)) return NULL;
	Callback *callback = PyMem_Malloc(sizeof(Callback));
	if (!callback) return PyErr_NoMemory();
	*callback = (Callback){ Py_NewRef(function), owner, { first, second }, takes_owner };
	GDExtensionCallableCustomInfo2 info = {
		.callable_userdata = callback,
		.token = gd.library,
		.object_id = owner,
		.call_func = call_callback,
		.is_valid_func = callback_is_valid,
		.free_func = free_callback,
		.hash_func = hash_callback,
		.equal_func = callbacks_equal,
	};
	Variant callable = { KIND(CALLABLE) };
	gd.callable_custom_create2(&callable.as, &info);
	return value_taking(&callable);
}

static PyObject *set_box_type(PyObject *module, PyObject *type) {
	Py_XSETREF(box_type, Py_NewRef(type));
	Py_RETURN_NONE;
}

/* extend_methods(attributes by name): Python lets only C add to the type of its bound methods. */
static PyObject *extend_methods(PyObject *module, PyObject *attributes) {
	PyObject *own = PyType_GetDict(&PyMethod_Type);
	int failed = PyDict_Update(own, attributes);
	Py_DECREF(own);
	PyType_Modified(&PyMethod_Type);
	return failed ? NULL : Py_None;
}

static PyMethodDef entry_functions[] = {
	{ "callable", make_callable, METH_VARARGS },
	{ "set_box_type", set_box_type, METH_O },
	{ "extend_methods", extend_methods, METH_O },
	{ NULL },
};

bool add_entries(PyObject *module) {
	PyType_Slot slots[] = { { Py_tp_init, set_up_entry }, { 0 } };
	posted = PyList_New(0);
	EntryType = add_type(module, "fairway_native.Entry", sizeof(Entry), 0, slots);
	return EntryType && PyModule_AddObjectRef(module, "posted", posted) == 0 &&
			PyModule_AddFunctions(module, entry_functions) == 0;
}
