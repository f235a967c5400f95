/* Python classes in ClassDB: registering them, and the callbacks of their instances.
 * A property is described by a row: [kind, name, class name, hint, hint text, usage]. */
#include "native.h"

PyTypeObject *ClassType;

static void *create_instance(void *class, GDExtensionBool postinitialize) {
	if (stage == CLOSED) return NULL;
	PyGILState_STATE gil = PyGILState_Ensure();
	if (!on_main_thread()) other_thread();
	Object *self = (Object *)PyObject_CallMethod(((Class *)class)->registration, "create", "i", postinitialize);
	void *pointer = self ? self->pointer : NULL;
	if (pointer) hand_to_engine(self);
	if (!self) PyErr_WriteUnraisable(class);
	else let_go((PyObject *)self);
	PyGILState_Release(gil);
	return pointer;
}

static void *find_virtual(void *class, const void *name, uint32_t hash) {
	if (stage == CLOSED) return NULL;
	PyGILState_STATE gil = PyGILState_Ensure();
	PyObject *entry = PyObject_CallMethod(((Class *)class)->registration, "virtual", "N", from_name(name));
	if (!entry) PyErr_WriteUnraisable(class);
	void *found = entry && (Py_IS_TYPE(entry, EntryType) || PyCapsule_CheckExact(entry)) ? entry : NULL;
	Py_XDECREF(entry);
	PyGILState_Release(gil);
	return found;
}

static void call_virtual(void *instance, const void *name, void *entry, const void *const *arguments, void *result) {
	if (PyCapsule_CheckExact(entry)) ((CompiledVirtual)PyCapsule_GetPointer(entry, NULL))(instance, arguments, result);
	else call_typed(entry, instance, arguments, result);
}

static Entry *special(void *instance, int which) {
	return stage == CLOSED ? NULL : ((Object *)instance)->class->special[which];
}

/* Runs a special method with a name and perhaps a value. Without that method the result is nil. */
static Variant ask(void *instance, int which, const void *name, const void *value) {
	Variant result = { 0 }, boxed = { 0 };
	Entry *entry = special(instance, which);
	if (!entry) return result;
	if (name) gd.box[KIND(STRING_NAME)](&boxed, (void *)name);
	run_entry(entry, instance, (const void *[]){ &boxed, value }, !!name + !!value, false, &result);
	clear(&boxed);
	return result;
}

static GDExtensionBool give(Variant result, int kind, void *out) {
	bool given = result.kind;
	if (given) replace_bare(kind, out, &result);
	clear(&result);
	return given;
}

static GDExtensionBool set(void *instance, const void *name, const void *value) {
	return ask(instance, SET, name, value).as.flag;
}
static GDExtensionBool get(void *instance, const void *name, void *out) {
	return give(ask(instance, GET, name, NULL), KIND(NIL), out);
}
static GDExtensionBool can_revert(void *instance, const void *name) {
	return ask(instance, CAN_REVERT, name, NULL).as.flag;
}
static GDExtensionBool get_revert(void *instance, const void *name, void *out) {
	return give(ask(instance, GET_REVERT, name, NULL), KIND(NIL), out);
}
static void to_text(void *instance, GDExtensionBool *valid, void *out) {
	*valid = give(ask(instance, TO_STRING, NULL, NULL), KIND(STRING), out);
}

enum {
	ENTER_TREE = 10,
	EXIT_TREE = 11,
	READY = 13,
	PHYSICS_PROCESS = 16,
	PROCESS = 17,
	POST_ENTER_TREE = 27,
	DRAW = 30
};

/* The engine skips an extension's virtual method when the object's script has one of that name. */
static bool may_hide_a_virtual(int32_t what) {
	return what == PROCESS || what == PHYSICS_PROCESS || what == READY || what == ENTER_TREE || what == EXIT_TREE ||
			what == DRAW;
}

static void notify(void *instance, int32_t what, GDExtensionBool reversed) {
	Object *self = instance;
	Variant number = { KIND(INT), { .integer = what } }, ignored = { 0 };
	if (stage == CLOSED) return;
	if (what == ENTER_TREE && self->class->is_registered && script_of(self) != self->script_id) {
		PyGILState_STATE gil = PyGILState_Ensure();
		notice_script(self);
		PyGILState_Release(gil);
	}
	if (what == POST_ENTER_TREE) ask(self, READYING, NULL, NULL);
	Entry *entry = may_hide_a_virtual(what) ? special(self, HIDDEN) : NULL;
	if (entry && !(self->class->is_registered && script_of(self))) entry = NULL;
	for (Py_ssize_t i = 0; entry && i < PyTuple_GET_SIZE(self->class->virtual_names); i++) {
		Variant *name = &((Value *)PyTuple_GET_ITEM(self->class->virtual_names, i))->variant;
		if (name->kind && gd.object_has_script_method(self->pointer, &name->as))
			run_entry(entry, self, (const void *[]){ &number, name }, 2, false, &ignored);
	}
	PyObject *hearers = self->class->hearers;
	for (Py_ssize_t i = 0, count = PyTuple_GET_SIZE(hearers); i < count; i++) {
		entry = (Entry *)PyTuple_GET_ITEM(hearers, reversed ? count - 1 - i : i);
		run_entry(entry, self, (const void *[]){ &number }, 1, false, &ignored);
	}
}

static Variant *element(const Variant *array, int64_t index) {
	return gd.array_operator_index_const(&array->as, index);
}

/* It points into the row. godot._classes.types.row makes every row, with these very kinds. */
static GDExtensionPropertyInfo info_of(const Variant *row) {
	return (GDExtensionPropertyInfo){
		element(row, 0)->as.integer,
		&element(row, 1)->as,
		&element(row, 2)->as,
		element(row, 3)->as.integer,
		&element(row, 4)->as,
		element(row, 5)->as.integer,
	};
}

/* Takes `rows`. */
Infos *infos_of(Variant rows) {
	int64_t count = size_of(&rows);
	Infos *made = PyMem_RawMalloc(sizeof(Infos) + count * sizeof(GDExtensionPropertyInfo));
	if (!made) Py_FatalError("out of memory");
	made->rows = rows;
	made->count = count;
	for (int64_t i = 0; i < count; i++) made->infos[i] = info_of(element(&rows, i));
	return made;
}

void free_infos(Infos *infos) {
	clear(&infos->rows);
	PyMem_RawFree(infos);
}

static const GDExtensionPropertyInfo *list_properties(void *instance, uint32_t *count) {
	Infos *infos = special(instance, LIST) ? infos_of(ask(instance, LIST, NULL, NULL)) : NULL;
	*count = infos ? infos->count : 0;
	return infos ? infos->infos : NULL;
}

static void free_property_list(void *instance, const GDExtensionPropertyInfo *list, uint32_t count) {
	if (list) free_infos((Infos *)((char *)list - offsetof(Infos, infos)));
}

static GDExtensionBool validate_property(void *instance, GDExtensionPropertyInfo *info) {
	Entry *entry = special(instance, VALIDATE);
	if (!entry) return false;
	Variant row = { 0 },
			fields[] = {
				{ KIND(INT), { .integer = info->type } },
				{ 0 },
				{ 0 },
				{ KIND(INT), { .integer = info->hint } },
				{ 0 },
				{ KIND(INT), { .integer = info->usage } },
			};
	gd.box[KIND(STRING_NAME)](&fields[1], info->name);
	gd.box[KIND(STRING_NAME)](&fields[2], info->class_name);
	gd.box[KIND(STRING)](&fields[4], info->hint_string);
	run_entry(entry, instance, (const void *[]){ fields, fields + 1, fields + 2, fields + 3, fields + 4, fields + 5 },
			6, false, &row);
	for (int i = 0; i < 6; i++) clear(&fields[i]);
	if (!row.kind) return false;
	GDExtensionPropertyInfo changed = info_of(&row);
	info->type = changed.type;
	info->hint = changed.hint;
	info->usage = changed.usage;
	replace_bare(KIND(STRING), info->hint_string, element(&row, 4));
	clear(&row);
	return true;
}

const GDExtensionClassCreationInfo5 instance_callbacks = {
	.set_func = set,
	.get_func = get,
	.get_property_list_func = list_properties,
	.free_property_list_func = free_property_list,
	.property_can_revert_func = can_revert,
	.property_get_revert_func = get_revert,
	.validate_property_func = validate_property,
	.notification_func = notify,
	.to_string_func = to_text,
	.reference_func = instance_referenced,
	.unreference_func = instance_unreferenced,
	.create_instance_func = create_instance,
	.free_instance_func = instance_freed,
	.get_virtual_call_data_func = find_virtual,
	.call_virtual_with_data_func = call_virtual,
};

/* Class(name, registration) */
static PyObject *new_class(PyTypeObject *type, PyObject *args, PyObject *keywords) {
	PyObject *name, *registration;
	NEEDS_ENGINE(NULL);
	Class *self = PyArg_ParseTuple(args, "UO", &name, &registration) ? (Class *)type->tp_alloc(type, 0) : NULL;
	if (!self || !to_name(name, &self->name)) return NULL;
	self->registration = Py_NewRef(registration);
	return Py_NewRef(self);
}

/* behave(an Entry or None for each special method, the hearers, the raw names of the virtual methods) */
static PyObject *behave(Class *self, PyObject *args) {
	PyObject *entries, *hearers, *names;
	if (!PyArg_ParseTuple(args, "O!O!O!", &PyTuple_Type, &entries, &PyTuple_Type, &hearers, &PyTuple_Type, &names))
		return NULL;
	/* Any that differ are kept, since a notification may be under way. */
	if (!self->hearers || !PyObject_RichCompareBool(self->hearers, hearers, Py_EQ)) self->hearers = Py_NewRef(hearers);
	Py_XSETREF(self->virtual_names, Py_NewRef(names));
	for (Py_ssize_t i = 0; i < SPECIALS && i < PyTuple_GET_SIZE(entries); i++) {
		PyObject *entry = PyTuple_GET_ITEM(entries, i);
		self->special[i] = Py_IS_TYPE(entry, EntryType) ? (Entry *)entry : NULL;
	}
	Py_RETURN_NONE;
}

/* The methods below take their arguments as Variants, and Godot copies what it is given. */
#define WITH_ARGUMENTS(wanted) \
	NEEDS_ENGINE(NULL); \
	Arguments held; \
	if (count != wanted) return PyErr_Format(PyExc_TypeError, "needs %d arguments", wanted); \
	if (!gather(&held, given, count)) return NULL; \
	Variant *const *argument = (Variant *const *)held.pointers
#define DONE \
	discard(&held); \
	Py_RETURN_NONE

/* register(parent, is_exposed, whether the parent is the engine's, is_node) */
static PyObject *register_class(Class *self, PyObject *const *given, Py_ssize_t count) {
	WITH_ARGUMENTS(4);
	GDExtensionClassCreationInfo5 info = instance_callbacks;
	info.is_exposed = argument[1]->as.flag;
	info.class_userdata = self;
	/* Godot asks every class in an object's ancestry for its list. */
	if (!argument[2]->as.flag) info.get_property_list_func = NULL;
	WITHOUT_GIL(gd.register_class(gd.library, &self->name.as, &argument[0]->as, &info));
	self->is_node = argument[3]->as.flag;
	self->is_registered = true;
	DONE;
}

/* add_method(entry, name, the result's row and then the arguments', defaults, is_vararg) */
static PyObject *add_method(Class *self, PyObject *const *given, Py_ssize_t count) {
	if (!count-- || !Py_IS_TYPE(*given, EntryType)) return PyErr_Format(PyExc_TypeError, "needs an Entry");
	Entry *entry = (Entry *)*given++;
	WITH_ARGUMENTS(4);
	Variant rows;
	gd.variant_new_copy(&rows, argument[1]);
	Infos *infos = infos_of(rows);
	int64_t default_count = size_of(argument[2]);
	void **scratch = PyMem_RawCalloc(default_count + infos->count, sizeof(void *));
	if (!scratch) Py_FatalError("out of memory");
	for (int64_t i = 0; i < default_count; i++) scratch[i] = element(argument[2], i);
	GDExtensionClassMethodInfo info = {
		.name = &argument[0]->as,
		.method_userdata = entry,
		.call_func = call_dynamic,
		.ptrcall_func = call_typed,
		.method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | (entry->is_static ? GDEXTENSION_METHOD_FLAG_STATIC : 0) |
				(argument[3]->as.flag ? GDEXTENSION_METHOD_FLAG_VARARG : 0),
		.has_return_value = entry->returns != NO_RESULT,
		.return_value_info = infos->infos,
		.argument_count = infos->count - 1,
		.arguments_info = infos->infos + 1,
		.arguments_metadata = (void *)(scratch + default_count), /* zeroes: no metadata */
		.default_argument_count = default_count,
		.default_arguments = scratch,
	};
	WITHOUT_GIL(gd.classdb_register_extension_class_method(gd.library, &self->name.as, &info));
	PyMem_RawFree(scratch);
	free_infos(infos);
	DONE;
}

/* add_property(row, setter, getter) */
static PyObject *add_property(Class *self, PyObject *const *given, Py_ssize_t count) {
	WITH_ARGUMENTS(3);
	GDExtensionPropertyInfo info = info_of(argument[0]);
	WITHOUT_GIL(gd.classdb_register_extension_class_property(
			gd.library, &self->name.as, &info, &argument[1]->as, &argument[2]->as));
	DONE;
}

/* add_group(label, prefix) */
static PyObject *add_group(Class *self, PyObject *const *given, Py_ssize_t count) {
	WITH_ARGUMENTS(2);
	WITHOUT_GIL(gd.classdb_register_extension_class_property_group(
			gd.library, &self->name.as, &argument[0]->as, &argument[1]->as));
	DONE;
}

/* add_signal(name, the arguments' rows) */
static PyObject *add_signal(Class *self, PyObject *const *given, Py_ssize_t count) {
	WITH_ARGUMENTS(2);
	Variant rows;
	gd.variant_new_copy(&rows, argument[1]);
	Infos *infos = infos_of(rows);
	WITHOUT_GIL(gd.classdb_register_extension_class_signal(
			gd.library, &self->name.as, &argument[0]->as, infos->infos, infos->count));
	free_infos(infos);
	DONE;
}

/* add_constant(its enum's name or an empty one, name, value, is_bit_field) */
static PyObject *add_constant(Class *self, PyObject *const *given, Py_ssize_t count) {
	WITH_ARGUMENTS(4);
	WITHOUT_GIL(gd.classdb_register_extension_class_integer_constant(gd.library, &self->name.as, &argument[0]->as,
			&argument[1]->as, argument[2]->as.integer, argument[3]->as.flag));
	DONE;
}

static PyObject *unregister_class(Class *self, PyObject *unused) {
	NEEDS_ENGINE(NULL);
	WITHOUT_GIL(gd.classdb_unregister_extension_class(gd.library, &self->name.as));
	Py_RETURN_NONE;
}

/* After the class is registered anew: its objects still point at the record that Godot has freed. */
static PyObject *reattach(Class *self, PyObject *any) {
	NEEDS_ENGINE(NULL);
	Object *instance = (Object *)any;
	if (PyObject_TypeCheck(any, ObjectType) && instance->class == self && instance->pointer)
		gd.object_set_instance(instance->pointer, &self->name.as, instance);
	Py_RETURN_NONE;
}

/* Godot reports any StringName that is still alive when it exits. */
static PyObject *forget_name(Class *self, PyObject *unused) {
	NEEDS_ENGINE(NULL);
	clear(&self->name);
	self->name.as.integer = 0;
	Py_RETURN_NONE;
}

bool add_classes(PyObject *module) {
	static PyMethodDef methods[] = {
		{ "behave", (PyCFunction)behave, METH_VARARGS },
		{ "register", (PyCFunction)register_class, METH_FASTCALL },
		{ "add_method", (PyCFunction)add_method, METH_FASTCALL },
		{ "add_property", (PyCFunction)add_property, METH_FASTCALL },
		{ "add_group", (PyCFunction)add_group, METH_FASTCALL },
		{ "add_signal", (PyCFunction)add_signal, METH_FASTCALL },
		{ "add_constant", (PyCFunction)add_constant, METH_FASTCALL },
		{ "unregister", (PyCFunction)unregister_class, METH_NOARGS },
		{ "reattach", (PyCFunction)reattach, METH_O },
		{ "forget_name", (PyCFunction)forget_name, METH_NOARGS },
		{ NULL },
	};
	PyType_Slot slots[] = { { Py_tp_new, new_class }, { Py_tp_methods, methods }, { 0 } };
	return (ClassType = add_type(module, "fairway_native.Class", sizeof(Class), 0, slots));
}
