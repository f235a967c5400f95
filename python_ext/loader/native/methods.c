/* Calls from Python into the engine: methods and utility functions.
 *
 * The engine takes arguments in two ways. Bare values are quick, but nothing is checked or converted,
 * so they are used only when each argument has exactly its declared type. Variants take the rest. */
#include "native.h"

/* In the order of godot._engine.calls.Form. */
typedef enum { UNPREPARED, BOUND, STATIC, NAMED, OF_KIND, UTILITY, BY_NAME } Form;

/* The fields after `form` borrow from the spec's plan, which is kept for good. */
typedef struct {
	PyObject_HEAD
	vectorcallfunc vectorcall;
	PyObject *spec; /* a godot._engine.calls.Spec, read on the first call */
	Form form;
	PyObject *label, *owner, *finish;
	PyObject *quiet; /* for a search by path: a Method that logs nothing, and so keeps the GIL; or None */
	PyObject *kinds, *classes, *defaults; /* each has an item for each argument */
	Value *name;
	const void *function;
	int owner_kind, result_kind, required, vararg, blocks, takes_bare;
} Method;

PyTypeObject *MethodType;
static PyObject *call_text;
static GDExtensionPtrBuiltInMethod is_standard, get_object_id; /* of a Callable */

static bool is_text(PyObject *any) { return PyUnicode_CheckExact(any) || Py_IS_TYPE(any, StringNameType); }
static bool is_parsed(int kind) { return kind == KIND(STRING_NAME) || kind == KIND(NODE_PATH); }

/* `to_variant`, by a shorter way where the wanted kind has one. */
static bool to_argument(PyObject *argument, int kind, Variant *out) {
	if (is_parsed(kind) && is_text(argument)) {
		Value *parsed = cached_text(argument, kind);
		if (parsed) gd.variant_new_copy(out, &parsed->variant);
		Py_XDECREF(parsed);
		return parsed;
	}
	bool is_raw = is_value(argument) || PyBytes_Check(argument) || PyByteArray_Check(argument);
	if (kind >= KIND(PACKED_BYTE_ARRAY) && !is_raw && pack_numbers(argument, kind, out)) return true;
	if (!to_variant(argument, out)) return false;
	/* A freed object is null inside a container, but passing one by itself is a mistake. */
	return out->kind || argument == Py_None || HOOK("refuse_freed", "(O)", argument);
}

/* `kinds` are those that the first arguments should have, or null. A Value lends its own Variant. */
static bool gather_as(Arguments *out, PyObject *const *given, Py_ssize_t count, PyObject *kinds) {
	out->values = count <= FEW ? out->few_values : PyMem_Malloc(count * (sizeof(Variant) + sizeof(void *)));
	if (!out->values) return PyErr_NoMemory();
	out->pointers = count <= FEW ? out->few_pointers : (const void **)(out->values + count);
	for (out->count = 0; out->count < count;) {
		PyObject *argument = given[out->count];
		int kind = kinds && out->count < PyBytes_GET_SIZE(kinds) ? PyBytes_AS_STRING(kinds)[out->count] : KIND(NIL);
		Variant *value = &out->values[out->count];
		value->kind = KIND(NIL);
		bool lent = is_value(argument) && !is_viewed(&((Value *)argument)->variant);
		out->pointers[out->count++] = lent ? &((Value *)argument)->variant : value;
		if (!lent && !to_number(argument, value) && !to_argument(argument, kind, value)) {
			discard(out);
			return false;
		}
	}
	return true;
}

bool gather(Arguments *out, PyObject *const *given, Py_ssize_t count) { return gather_as(out, given, count, NULL); }

void discard(Arguments *arguments) {
	for (Py_ssize_t i = 0; i < arguments->count; i++) clear(&arguments->values[i]);
	if (arguments->values != arguments->few_values) PyMem_Free(arguments->values);
}

static bool prepare(Method *self) {
	PyObject *plan = PyObject_CallMethod(self->spec, "plan", NULL), *class_name;
	int form;
	long long hash;
	if (!plan ||
			!PyArg_ParseTuple(plan, "iUOO!iO!LSO!O!ipppOOi", &form, &self->label, &self->owner, ValueType, &class_name,
					&self->owner_kind, ValueType, &self->name, &hash, &self->kinds, &PyTuple_Type, &self->classes,
					&PyTuple_Type, &self->defaults, &self->required, &self->vararg, &self->blocks, &self->takes_bare,
					&self->finish, &self->quiet, &self->result_kind))
		return false;
	const void *name = &self->name->variant.as;
	if (form == UTILITY) self->function = gd.variant_get_ptr_utility_function(name, hash);
	else if (form == BOUND || form == STATIC)
		self->function = gd.classdb_get_method_bind(&((Value *)class_name)->variant.as, name, hash);
	else if (self->takes_bare) self->function = gd.variant_get_ptr_builtin_method(self->owner_kind, name, hash);
	if (!self->function && (form == UTILITY || form == BOUND || form == STATIC))
		return PyErr_Format(PyExc_AttributeError, "this Godot has no %U", self->label);
	self->takes_bare = self->takes_bare && self->function && PyBytes_GET_SIZE(self->kinds) <= FEW;
	self->form = form;
	return true;
}

/* A bare argument, and what it needs for the length of the call. */
typedef struct {
	Variant variant; /* which owns nothing */
	Value *parsed; /* a reference, or null */
} Bare;

/* The address to give the engine, or null if the argument is not exactly right. Raises nothing. */
static const void *to_bare(PyObject *given, int kind, PyObject *class, Bare *bare) {
	Variant *own = &bare->variant;
	switch (kind) {
		case KIND(NIL):
			if (to_number(given, own)) return own;
			break;
		case KIND(BOOL): own->as.flag = given == Py_True; return PyBool_Check(given) ? &own->as : NULL;
		case KIND(INT):
		case KIND(FLOAT): return to_exact_number(given, kind, own) ? &own->as : NULL;
		case KIND(OBJECT):
			own->as.object.pointer =
					PyObject_TypeCheck(given, (PyTypeObject *)class) ? live_pointer((Object *)given) : NULL;
			return own->as.object.pointer ? &own->as.object.pointer : NULL;
	}
	if (is_parsed(kind) && is_text(given)) {
		if ((bare->parsed = cached_text(given, kind))) return &bare->parsed->variant.as;
		PyErr_Clear();
	}
	Variant *variant = is_value(given) ? &((Value *)given)->variant : NULL;
	if (!variant || is_viewed(variant)) return NULL;
	return kind == KIND(NIL) ? variant : kind == variant->kind ? inside(variant) : NULL;
}

/* With the GIL or without. Fills the nil `result`. */
static void call_bare(Method *self, void *receiver, const void **arguments, Py_ssize_t count, Variant *result) {
	int kind = self->result_kind;
	void *object = NULL, *out = kind == KIND(OBJECT) ? (void *)&object : result;
	if (kind > KIND(NIL) && kind != KIND(OBJECT)) {
		*result = (Variant){ kind }; /* zeroes make an empty text too */
		if (owns_memory(kind) && kind != KIND(STRING) && !is_parsed(kind))
			gd.variant_construct(kind, result, NULL, 0, &(GDExtensionCallError){ 0 });
		out = inside(result);
	}
	if (self->form == UTILITY) ((GDExtensionPtrUtilityFunction)self->function)(out, arguments, count);
	else if (self->owner_kind == KIND(OBJECT)) gd.object_method_bind_ptrcall(self->function, receiver, arguments, out);
	else ((GDExtensionPtrBuiltInMethod)self->function)(receiver, arguments, out, count);
	if (object) gd.box[KIND(OBJECT)](result, &object);
}

/* Whether the call could be made with bare values. Raises nothing. */
static bool try_bare(Method *self, PyObject *receiver, PyObject *const *given, Py_ssize_t count, Variant *result) {
	Py_ssize_t declared = PyBytes_GET_SIZE(self->kinds), tried = 0;
	Bare bares[FEW];
	const void *arguments[FEW];
	bool exact = true;
	for (; exact && tried < declared; tried++) {
		PyObject *argument = tried < count ? given[tried] : PyTuple_GET_ITEM(self->defaults, tried);
		bares[tried].parsed = NULL;
		exact = (arguments[tried] = to_bare(argument, PyBytes_AS_STRING(self->kinds)[tried],
						 PyTuple_GET_ITEM(self->classes, tried), &bares[tried]));
	}
	void *target = NULL;
	if (exact && self->form == BOUND) exact = (target = live_pointer((Object *)receiver));
	if (exact && self->form == NAMED) {
		Variant *variant = &((Value *)receiver)->variant;
		exact = variant->kind == self->owner_kind && (target = inside(variant));
	}
	/* From another thread a node's methods log an error, and the log has a lock. */
	if (exact && (self->blocks || (self->form == BOUND && !on_main_thread())))
		WITHOUT_GIL(call_bare(self, target, arguments, declared, result));
	else if (exact) call_bare(self, target, arguments, declared, result);
	while (tried--) Py_XDECREF(bares[tried].parsed);
	return exact;
}

/* A release build checks nothing, and a debug build makes the call before it complains. */
static bool fits(Method *self, PyObject *const *given, Arguments *arguments) {
	for (Py_ssize_t i = 0; i < arguments->count && i < PyBytes_GET_SIZE(self->kinds); i++) {
		int kind = PyBytes_AS_STRING(self->kinds)[i];
		const Variant *argument = arguments->pointers[i];
		if (kind != KIND(OBJECT)) {
			if (!kind || kind == argument->kind) continue;
			if (gd.variant_can_convert_strict(argument->kind, kind) && items_fit(argument, kind)) continue;
		} else if (!argument->kind) {
			continue;
		} else if (argument->kind == KIND(OBJECT)) {
			PyObject *object = wrap(argument->as.object.id);
			int matches = object ? PyObject_IsInstance(object, PyTuple_GET_ITEM(self->classes, i)) : -1;
			Py_XDECREF(object);
			if (matches < 0) return false;
			if (matches) continue;
		}
		Py_XDECREF(PyObject_CallMethod(self->spec, "refuse", "nO", i, given[i]));
		return false;
	}
	return true;
}

/* Utility functions take bare values only. */
static bool make_bare(Method *self, Arguments *arguments) {
	for (Py_ssize_t i = 0; !self->vararg && i < arguments->count; i++) {
		int kind = PyBytes_AS_STRING(self->kinds)[i];
		Variant *value = &arguments->values[i];
		if (kind == KIND(NIL)) continue;
		if (arguments->pointers[i] != value) gd.variant_new_copy(value, arguments->pointers[i]);
		if (!to_kind(value, kind)) return false;
		arguments->pointers[i] = gd.inside[kind](value);
	}
	return true;
}

static void call_engine(Method *self, void *receiver, Arguments *given, Variant *result, GDExtensionCallError *error) {
	const void *name = &self->name->variant.as, **arguments = given->pointers;
	switch (self->form) {
		case UTILITY: return call_bare(self, NULL, arguments, given->count, result);
		case OF_KIND: return gd.variant_call_static(self->owner_kind, name, arguments, given->count, result, error);
		case NAMED:
		case BY_NAME: return gd.variant_call(receiver, name, arguments, given->count, result, error);
		default: return gd.object_method_bind_call(self->function, receiver, arguments, given->count, result, error);
	}
}

static PyObject *refused(PyObject *label, GDExtensionCallError *error) {
	const char *why = "cannot be called";
	if (error->error == GDEXTENSION_CALL_ERROR_INVALID_METHOD) why = "has no such method";
	if (error->error == GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT) why = "refused an argument";
	if (error->error == GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS) why = "got too many arguments";
	if (error->error == GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS) why = "got too few arguments";
	return PyErr_Format(PyExc_TypeError, "calling %S(): the object %s", label, why);
}

PyObject *tuple_of(PyObject *const *given, Py_ssize_t count) {
	PyObject *made = PyTuple_New(count);
	for (Py_ssize_t i = 0; made && i < count; i++) PyTuple_SET_ITEM(made, i, Py_NewRef(given[i]));
	return made;
}

/* An argument could not cross. A few methods only pass theirs on, and can take it in a box. */
static PyObject *boxed_arguments(Method *self, PyObject *const *given, Py_ssize_t count) {
	if (!self->vararg || !PyErr_ExceptionMatches(ConversionError)) return NULL;
	PyObject *raised = PyErr_GetRaisedException();
	return HOOK("boxed_arguments", "ONN", self->label, tuple_of(given, count), raised);
}

/* Fills the nil `result`, or raises and leaves it nil. */
static bool call_with_variants(
		Method *self, PyObject *receiver, PyObject *const *given, Py_ssize_t count, Variant *result) {
	Arguments arguments;
	if (!gather_as(&arguments, given, count, self->kinds)) {
		PyObject *boxed = boxed_arguments(self, given, count);
		bool done = boxed && call_with_variants(self, receiver, &PyTuple_GET_ITEM(boxed, 0), count, result);
		Py_XDECREF(boxed);
		return done;
	}
	bool ready = fits(self, given, &arguments) && (self->form != UTILITY || make_bare(self, &arguments));
	void *target = NULL;
	Variant object;
	/* The receiver comes last, since converting an argument can run code that frees it. */
	if (self->form == NAMED) target = &((Value *)receiver)->variant;
	else if (ready && receiver) ready = (target = needed_pointer((Object *)receiver));
	if (self->form == BY_NAME) {
		object = borrow_object((Object *)receiver, target);
		target = &object;
	}
	GDExtensionCallError error = { 0 };
	if (ready && (self->blocks || self->form == BOUND))
		WITHOUT_GIL(call_engine(self, target, &arguments, result, &error));
	else if (ready) call_engine(self, target, &arguments, result, &error);
	discard(&arguments);
	if (!error.error) return ready;
	clear(result);
	return refused(self->label, &error);
}

/* A script's function that awaits goes on later, when Python may hold nothing but its state.
 * The engine hides that state's class, and shows it as a RefCounted. */
static void keep_callee(PyObject *result, Object *callee) {
	if (!is_counted(callee->id) || !PyObject_TypeCheck(result, ObjectType)) return;
	if (strcmp(Py_TYPE(result)->tp_name, "RefCounted")) return;
	PyObject *is_state = PyObject_CallMethod(result, "is_class", "s", "GDScriptFunctionState");
	if (is_state == Py_True) Py_XSETREF(((Object *)result)->callee, Py_NewRef(callee));
	PyErr_Clear();
}

/* An absolute path is an error outside the tree, even to the quiet method. */
static bool is_relative(PyObject *path) {
	return is_text(path) && PyUnicode_GET_LENGTH(path) && PyUnicode_READ_CHAR(path, 0) != '/';
}

/* The receiver, if it takes one, is the first of `given`. */
PyObject *invoke(PyObject *method, PyObject *const *given, Py_ssize_t count) {
	Method *self = (Method *)method;
	NEEDS_ENGINE(NULL);
	if (!self->form && !prepare(self)) return NULL;
	if (self->quiet != Py_None && (count == 2 || (count == 3 && PyType_Check(given[2]))) && is_relative(given[1])) {
		PyObject *found = invoke(self->quiet, given, 2); /* a third argument is the class that it must have */
		if (!found || (found != Py_None && (count == 2 || PyObject_TypeCheck(found, (PyTypeObject *)given[2]))))
			return found;
		Py_DECREF(found);
	}
	PyObject *receiver = NULL;
	if (self->owner != Py_None) {
		if (!count || !PyObject_TypeCheck(given[0], (PyTypeObject *)self->owner))
			return PyErr_Format(PyExc_TypeError, "%U() must be called on a %N", self->label, self->owner);
		receiver = *given++;
		count--;
	}
	if (count < self->required || (!self->vararg && count > PyBytes_GET_SIZE(self->kinds)))
		return PyObject_CallMethod(
				self->spec, "miscounted", "ON", receiver ? receiver : Py_None, tuple_of(given, count));
	/* A vector is written straight into its Python object. */
	Value *blank = is_flat(self->result_kind) ? blank_value(self->result_kind) : NULL;
	if (!blank && is_flat(self->result_kind)) return NULL;
	Variant other, *result = blank ? &blank->variant : &other;
	result->kind = KIND(NIL);
	if (!(self->takes_bare && try_bare(self, receiver, given, count, result)) &&
			!call_with_variants(self, receiver, given, count, result)) {
		Py_XDECREF(blank);
		return NULL;
	}
	if (open_views && self->form == NAMED) rejoin_views(&((Value *)receiver)->variant);
	PyObject *value = blank ? (PyObject *)blank : take_variant(result);
	if (value && self->form == BY_NAME) keep_callee(value, (Object *)receiver);
	if (value && self->finish != Py_None) Py_SETREF(value, PyObject_CallOneArg(self->finish, value));
	return value;
}

static PyObject *call_method(PyObject *any, PyObject *const *given, size_t flags, PyObject *keywords) {
	Method *self = (Method *)any;
	Py_ssize_t count = PyVectorcall_NARGS(flags);
	if (!keywords) return invoke(any, given, count);
	PyObject *arrange = PyObject_GetAttrString(self->spec, "arranged");
	PyObject *ordered = arrange ? PyObject_Vectorcall(arrange, given, count, keywords) : NULL;
	PyObject *result = ordered ? PyObject_Call(any, ordered, NULL) : NULL;
	Py_XDECREF(arrange);
	Py_XDECREF(ordered);
	return result;
}

static PyObject *new_method(PyTypeObject *type, PyObject *args, PyObject *keywords) {
	PyObject *spec;
	Method *self = PyArg_ParseTuple(args, "O", &spec) ? (Method *)type->tp_alloc(type, 0) : NULL;
	if (!self) return NULL;
	self->vectorcall = call_method;
	self->spec = Py_NewRef(spec);
	return (PyObject *)self;
}

static PyObject *bind_method(PyObject *self, PyObject *receiver, PyObject *type) {
	return receiver ? PyMethod_New(self, receiver) : Py_NewRef(self);
}

static PyObject *method_name(Method *self, void *unused) { return PyObject_GetAttrString(self->spec, "name"); }

static PyObject *describe_method(Method *self) { return PyObject_CallMethod(self->spec, "signature", NULL); }

/* call(object, name, *arguments): any method of an object, its script's included. */
static PyObject *call_by_name(PyObject *module, PyObject *const *given, Py_ssize_t count) {
	NEEDS_ENGINE(NULL);
	if (count < 2) return PyErr_Format(PyExc_TypeError, "call() needs an object and a method's name");
	Variant name = { 0 }, result = { 0 };
	Arguments receiver, arguments;
	GDExtensionCallError error = { 0 };
	bool ready = (is_text(given[1]) ? to_argument(given[1], KIND(STRING_NAME), &name) : to_name(given[1], &name)) &&
			gather(&arguments, given + 2, count - 2);
	if (ready) {
		if ((ready = gather(&receiver, given, 1))) {
			WITHOUT_GIL(gd.variant_call(
					(void *)receiver.pointers[0], &name.as, arguments.pointers, arguments.count, &result, &error));
			discard(&receiver);
		}
		discard(&arguments);
	}
	clear(&name);
	if (ready && !error.error) return take_variant(&result);
	clear(&result);
	return ready ? refused(given[1], &error) : NULL;
}

/* A release build would call a freed object's method. */
static bool has_lost_its_object(Value *callable) {
	bool standard = false;
	int64_t id = 0;
	if (callable->variant.kind != KIND(CALLABLE)) return true;
	is_standard(&callable->variant.as, NULL, &standard, 0);
	if (standard) get_object_id(&callable->variant.as, NULL, &id, 0);
	return standard && !gd.object_get_instance_from_id(id);
}

PyObject *call_callable(Value *self, PyObject *args, PyObject *keywords) {
	NEEDS_ENGINE(NULL);
	if (keywords && PyDict_GET_SIZE(keywords)) return PyErr_Format(PyExc_TypeError, "a Callable takes no keywords");
	Value *call = cached_text(call_text, KIND(STRING_NAME));
	Arguments given;
	if (!call || !gather(&given, &PyTuple_GET_ITEM(args, 0), PyTuple_GET_SIZE(args))) {
		Py_XDECREF(call);
		return NULL;
	}
	Variant result = { 0 };
	GDExtensionCallError error = { GDEXTENSION_CALL_ERROR_INSTANCE_IS_NULL };
	if (!has_lost_its_object(self))
		WITHOUT_GIL(gd.variant_call(&self->variant, &call->variant.as, given.pointers, given.count, &result, &error));
	discard(&given);
	Py_DECREF(call);
	if (!error.error) return take_variant(&result);
	clear(&result);
	if (error.error != GDEXTENSION_CALL_ERROR_INSTANCE_IS_NULL) return refused((PyObject *)self, &error);
	return PyErr_Format(PyExc_ReferenceError, "%R is null, or its object has been freed", self);
}

bool start_methods(void) {
	return (call_text = PyUnicode_InternFromString("call")) &&
			(is_standard = built_in_method(KIND(CALLABLE), "is_standard", 3918633141)) &&
			(get_object_id = built_in_method(KIND(CALLABLE), "get_object_id", 3173160232));
}

static PyMethodDef method_functions[] = { { "call", (PyCFunction)call_by_name, METH_FASTCALL }, { NULL } };

bool add_methods(PyObject *module) {
	static PyMemberDef members[] = {
		{ "__vectorcalloffset__", Py_T_PYSSIZET, offsetof(Method, vectorcall), Py_READONLY },
		{ NULL },
	};
	static PyGetSetDef names[] = { { "__name__", (getter)method_name }, { NULL } };
	PyType_Slot method[] = {
		{ Py_tp_new, new_method },
		{ Py_tp_call, PyVectorcall_Call },
		{ Py_tp_descr_get, bind_method },
		{ Py_tp_members, members },
		{ Py_tp_getset, names },
		{ Py_tp_repr, describe_method },
		{ 0 },
	};
	unsigned flags = Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_HAVE_VECTORCALL | Py_TPFLAGS_METHOD_DESCRIPTOR;
	MethodType = add_type(module, "fairway_native.Method", sizeof(Method), flags, method);
	return MethodType && PyModule_AddFunctions(module, method_functions) == 0;
}
