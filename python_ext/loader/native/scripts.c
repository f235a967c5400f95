/* A Python class as an object's script. Its instance is an Object, as an engine class's is, and has
 * the same entries and special methods. Only the way in differs: the engine asks by name. */
#include "native.h"

#define PREDELETE_CLEANUP 3

typedef struct {
	const void *name; /* equal StringNames hold the same address */
	Entry *call, *get, *set;
} Member;

/* What a script's objects answer to. It never changes and is never freed, so it needs no GIL. */
typedef struct {
	PyObject_HEAD
	Class *class;
	Entry *properties, *methods; /* each gives rows */
	Member *members;
	Py_ssize_t count;
} Table;

typedef struct {
	Object *self;
	Table *table;
	Class *host; /* the object's own class, if that is Python's too; it then calls the special methods */
	Variant script;
	void *engine_side;
	bool is_dying;
} Instance;

static PyTypeObject *TableType;
static void *language;
static GDExtensionInterfaceScriptInstanceCreate3 make_instance;
static GDExtensionInterfaceObjectGetScriptInstance instance_of;
static GDExtensionInterfaceObjectSetScriptInstance set_instance;

static const Member *member(Instance *instance, const void *name) {
	static const Member none;
	const Table *table = instance->table;
	for (Py_ssize_t i = 0; i < table->count; i++)
		if (table->members[i].name == *(const void *const *)name) return &table->members[i];
	return &none;
}

/* Any of these may change the object's script, which frees `instance`. */
static void call(void *any, const void *name, const void *const *arguments, int64_t count, void *out,
		GDExtensionCallError *error) {
	Entry *entry = member(any, name)->call;
	*error = (GDExtensionCallError){ GDEXTENSION_CALL_ERROR_INVALID_METHOD };
	if (entry) call_dynamic(entry, ((Instance *)any)->self, arguments, count, out, error);
}

static GDExtensionBool get(void *any, const void *name, void *out) {
	Instance *instance = any;
	Entry *entry = member(instance, name)->get;
	if (!entry) return !instance->host && instance_callbacks.get_func(instance->self, name, out);
	call_dynamic(entry, instance->self, NULL, 0, out, &(GDExtensionCallError){ 0 });
	return true;
}

static GDExtensionBool set(void *any, const void *name, const void *value) {
	Instance *instance = any;
	Entry *entry = member(instance, name)->set;
	if (!entry) return !instance->host && instance_callbacks.set_func(instance->self, name, value);
	run_entry(entry, instance->self, &value, 1, false, &(Variant){ 0 });
	return true;
}

static GDExtensionBool has_method(void *any, const void *name) { return member(any, name)->call != NULL; }

static void notify(void *any, int32_t what, GDExtensionBool reversed) {
	Instance *instance = any;
	if (what == PREDELETE_CLEANUP) instance->is_dying = true;
	else if (!instance->host) instance_callbacks.notification_func(instance->self, what, reversed);
}

static Variant rows_from(Entry *entry, Instance *instance) {
	Variant rows = { 0 };
	run_entry(entry, instance->self, NULL, 0, false, &rows);
	return rows;
}

static const GDExtensionPropertyInfo *list_properties(void *any, uint32_t *count) {
	Instance *instance = any;
	Infos *infos = infos_of(rows_from(instance->table->properties, instance));
	*count = infos->count;
	return infos->infos;
}

typedef struct {
	Infos *rows;
	GDExtensionMethodInfo methods[];
} Methods;

/* A method's first row has its name and its result, and in place of a usage how many arguments follow. */
static const GDExtensionMethodInfo *list_methods(void *any, uint32_t *count) {
	Infos *rows = infos_of(rows_from(((Instance *)any)->table->methods, any));
	Methods *made = PyMem_RawCalloc(1, sizeof(Methods) + rows->count * sizeof(GDExtensionMethodInfo));
	if (!made) Py_FatalError("out of memory");
	made->rows = rows;
	*count = 0;
	for (int64_t i = 0; i < rows->count; i += 1 + rows->infos[i].usage) {
		GDExtensionMethodInfo *method = &made->methods[(*count)++];
		method->name = rows->infos[i].name;
		method->flags = GDEXTENSION_METHOD_FLAG_NORMAL;
		method->return_value = rows->infos[i];
		method->return_value.usage = 0;
		method->argument_count = rows->infos[i].usage;
		method->arguments = &rows->infos[i + 1];
	}
	return made->methods;
}

static void free_methods(void *any, const GDExtensionMethodInfo *list, uint32_t count) {
	Methods *made = (Methods *)((char *)list - offsetof(Methods, methods));
	free_infos(made->rows);
	PyMem_RawFree(made);
}

static void free_properties(void *any, const GDExtensionPropertyInfo *list, uint32_t count) {
	free_infos((Infos *)((char *)list - offsetof(Infos, infos)));
}

static GDExtensionBool validate_property(void *any, GDExtensionPropertyInfo *info) {
	Instance *instance = any;
	return !instance->host && instance_callbacks.validate_property_func(instance->self, info);
}

static GDExtensionBool can_revert(void *any, const void *name) {
	return instance_callbacks.property_can_revert_func(((Instance *)any)->self, name);
}
static GDExtensionBool get_revert(void *any, const void *name, void *out) {
	return instance_callbacks.property_get_revert_func(((Instance *)any)->self, name, out);
}
static void to_text(void *any, GDExtensionBool *valid, void *out) {
	instance_callbacks.to_string_func(((Instance *)any)->self, valid, out);
}

static void referenced(void *any) {
	if (!((Instance *)any)->host) instance_referenced(((Instance *)any)->self);
}
static GDExtensionBool unreferenced(void *any) {
	if (!((Instance *)any)->host) instance_unreferenced(((Instance *)any)->self);
	return true; /* the script has no objection to the object's end */
}

/* Without these the engine reads a flag that nothing has set. */
static GDExtensionBool set_nothing(void *any, const void *name, const void *value) { return false; }
static GDExtensionBool get_nothing(void *any, const void *name, void *out) { return false; }

static void *get_owner(void *any) { return ((Instance *)any)->self->pointer; }
static void *get_script(void *any) { return ((Instance *)any)->script.as.object.pointer; }
static void *get_language(void *any) { return language; }

static void detach(Instance *instance) {
	PyGILState_STATE gil = PyGILState_Ensure();
	if (instance->host) {
		instance->self->class = instance->host;
		PyObject *raised = PyErr_GetRaisedException();
		PyObject *done = PyObject_CallMethod(instance->table->class->registration, "leave", "O", instance->self);
		if (!done) PyErr_WriteUnraisable(NULL);
		Py_XDECREF(done);
		PyErr_SetRaisedException(raised);
	} else {
		cease_to_be_instance(instance->self);
	}
	PyGILState_Release(gil);
}

static void free_instance(void *any) {
	Instance *instance = any;
	if (!instance->is_dying && stage != CLOSED) detach(instance);
	else if (!instance->host) instance_freed(NULL, instance->self);
	clear(&instance->script);
	PyMem_RawFree(instance);
}

static const GDExtensionScriptInstanceInfo3 callbacks = {
	.set_func = set,
	.get_func = get,
	.get_property_list_func = list_properties,
	.free_property_list_func = free_properties,
	.property_can_revert_func = can_revert,
	.property_get_revert_func = get_revert,
	.get_owner_func = get_owner,
	.get_method_list_func = list_methods,
	.free_method_list_func = free_methods,
	.validate_property_func = validate_property,
	.has_method_func = has_method,
	.call_func = call,
	.notification_func = notify,
	.to_string_func = to_text,
	.refcount_incremented_func = referenced,
	.refcount_decremented_func = unreferenced,
	.get_script_func = get_script,
	.set_fallback_func = set_nothing,
	.get_fallback_func = get_nothing,
	.get_language_func = get_language,
	.free_func = free_instance,
};

static Entry *entry_or_null(PyObject *any) { return Py_IS_TYPE(any, EntryType) ? (Entry *)any : NULL; }

/* Table(class, entry for its properties, entry for its methods, ((raw name, call, get, set), ...)) */
static PyObject *new_table(PyTypeObject *type, PyObject *args, PyObject *keywords) {
	Table *self = (Table *)type->tp_alloc(type, 0);
	PyObject *members, *call, *get, *set;
	Value *name;
	if (!self ||
			!PyArg_ParseTuple(args, "O!O!O!O!", ClassType, &self->class, EntryType, &self->properties, EntryType,
					&self->methods, &PyTuple_Type, &members))
		return NULL;
	if (!(self->members = PyMem_RawCalloc(PyTuple_GET_SIZE(members), sizeof(Member)))) return PyErr_NoMemory();
	for (; self->count < PyTuple_GET_SIZE(members); self->count++) {
		if (!PyArg_ParseTuple(PyTuple_GET_ITEM(members, self->count), "O!OOO", ValueType, &name, &call, &get, &set))
			return NULL;
		self->members[self->count] =
				(Member){ *(void **)&name->variant.as, entry_or_null(call), entry_or_null(get), entry_or_null(set) };
	}
	Py_INCREF(args); /* which keeps the names */
	return Py_NewRef(self);
}

/* attach(object, table, script): the object has no script, or has this one and changes its table. */
static PyObject *attach(PyObject *module, PyObject *args) {
	NEEDS_ENGINE(NULL);
	Object *self, *script;
	Table *table;
	if (!PyArg_ParseTuple(args, "O!O!O!", ObjectType, &self, TableType, &table, ObjectType, &script)) return NULL;
	void *pointer = needed_pointer(self);
	if (!pointer || !needed_pointer(script)) return NULL;
	Instance *instance = instance_of(pointer, language);
	if (instance) {
		instance->table = table;
		self->class = table->class;
		Py_RETURN_NONE;
	}
	if (!(instance = PyMem_RawMalloc(sizeof(Instance)))) return PyErr_NoMemory();
	*instance = (Instance){ self, table, self->class };
	gd.box[KIND(OBJECT)](&instance->script, &script->pointer);
	if (instance->host) self->class = table->class;
	else become_instance(self, table->class);
	/* At once, as GDScript does, so that `__init__` can use the script's signals. */
	set_instance(pointer, instance->engine_side = make_instance(&callbacks, instance));
	Py_RETURN_NONE;
}

/* Until the next `attach`, the object counts among those of its own class, which is to be reloaded. */
static PyObject *lift_script(PyObject *module, PyObject *any) {
	NEEDS_ENGINE(NULL);
	void *pointer = PyObject_TypeCheck(any, ObjectType) ? live_pointer((Object *)any) : NULL;
	Instance *instance = instance_of(pointer, language);
	if (instance && instance->host) instance->self->class = instance->host;
	Py_RETURN_NONE;
}

static PyObject *set_language(PyObject *module, PyObject *any) {
	NEEDS_ENGINE(NULL);
	make_instance = (GDExtensionInterfaceScriptInstanceCreate3)gd.find("script_instance_create3");
	instance_of = (GDExtensionInterfaceObjectGetScriptInstance)gd.find("object_get_script_instance");
	set_instance = (GDExtensionInterfaceObjectSetScriptInstance)gd.find("object_set_script_instance");
	language = PyObject_TypeCheck(any, ObjectType) ? live_pointer((Object *)any) : NULL;
	Py_RETURN_NONE;
}

/* Virtual methods of the language and its scripts that Python cannot be: they give an address, or
 * come each frame, or come under a lock of the engine's that must not wait for the GIL. */

static void do_nothing(Object *self, const void *const *arguments, void *result) {}

static void give_language_name(Object *self, const void *const *arguments, void *result) {
	gd.string_new_with_latin1_chars_and_len(result, "Python", 6);
}

/* Calls a method that gives an object, with the one whose id is given or else with the number. */
static void *ask_for_object(Object *self, const char *method, uint64_t id, int64_t number) {
	if (stage == CLOSED) return NULL;
	PyGILState_STATE gil = PyGILState_Ensure();
	PyObject *raised = PyErr_GetRaisedException(), *receiver = wrap(self->id);
	PyObject *argument = id ? wrap(id) : PyLong_FromLongLong(number);
	PyObject *found = receiver && argument ? PyObject_CallMethod(receiver, method, "(O)", argument) : NULL;
	if (!found) PyErr_WriteUnraisable(receiver);
	void *pointer = found && PyObject_TypeCheck(found, ObjectType) ? live_pointer((Object *)found) : NULL;
	if (argument) let_go(argument);
	if (found) let_go(found);
	if (receiver) let_go(receiver);
	PyErr_SetRaisedException(raised);
	PyGILState_Release(gil);
	return pointer;
}

static void create_instance(Object *script, const void *const *arguments, void *result) {
	void *owner = *(void *const *)arguments[0];
	Instance *made = instance_of(ask_for_object(script, "_attach_to", gd.object_get_instance_id(owner), 0), language);
	*(void **)result = made ? made->engine_side : NULL;
}

/* The debugger wants a script instance for each frame, and asks it only for its owner. */
static void *paused_owner;
static void *get_paused_owner(void *unused) { return paused_owner; }

static void give_paused_instance(Object *self, const void *const *arguments, void *result) {
	static const GDExtensionScriptInstanceInfo3 owner_only = { .get_owner_func = get_paused_owner };
	static void *instance;
	if (!instance) instance = make_instance(&owner_only, NULL);
	paused_owner = ask_for_object(self, "_paused_owner", 0, *(const int64_t *)arguments[0]);
	*(void **)result = instance;
}

static bool add_virtual(PyObject *module, const char *name, CompiledVirtual function) {
	return PyModule_Add(module, name, PyCapsule_New((void *)function, NULL, NULL)) == 0;
}

bool add_scripts(PyObject *module) {
	static PyMethodDef functions[] = {
		{ "attach", attach, METH_VARARGS },
		{ "lift_script", lift_script, METH_O },
		{ "set_language", set_language, METH_O },
		{ NULL },
	};
	PyType_Slot slots[] = { { Py_tp_new, new_table }, { 0 } };
	TableType = add_type(module, "fairway_native.Table", sizeof(Table), 0, slots);
	return TableType && PyModule_AddFunctions(module, functions) == 0 &&
			add_virtual(module, "do_nothing", do_nothing) &&
			add_virtual(module, "give_language_name", give_language_name) &&
			add_virtual(module, "create_instance", create_instance) &&
			add_virtual(module, "give_paused_instance", give_paused_instance);
}
