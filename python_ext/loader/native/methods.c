/* Calls from Python into the engine: methods, utility functions and properties. */
#include "native.h"

/* In the order of godot._engine.calls.Form. */
typedef enum { UNPREPARED, BOUND, STATIC, NAMED, OF_KIND, UTILITY } Form;

typedef struct {
	PyObject_HEAD
	vectorcallfunc vectorcall;
	PyObject *spec; /* a godot._engine.calls.Spec, read on the first call */
	Form form;
	PyObject *label, *owner, *finish;
	PyObject *expected; /* for each argument, a kind or a class */
	Value *name;
	const void *function;
	int kind, required, vararg, blocks;
} Method;

typedef struct {
	PyObject_HEAD
	PyObject *name, *getter, *setter, *index;
} Property;

static PyTypeObject *MethodType;

bool gather(Arguments *out, PyObject *const *given, Py_ssize_t count) {
	out->values = count <= FEW ? out->few_values : PyMem_Malloc(count * (sizeof(Variant) + sizeof(void *)));
	if (!out->values) return PyErr_NoMemory();
	out->pointers = count <= FEW ? out->few_pointers : (const void **)(out->values + count);
	for (out->count = 0; out->count < count;) {
		PyObject *argument = given[out->count];
		Variant *value = &out->values[out->count];
		value->kind = KIND(NIL);
		bool borrowed = is_value(argument);
		out->pointers[out->count++] = borrowed ? &((Value *)argument)->variant : value;
		if (borrowed) continue;
		bool converted = to_variant(argument, value);
		/* A freed object is null inside a container, but passing one by itself is a mistake. */
		if (converted && !value->kind && argument != Py_None) converted = HOOK("refuse_freed", "(O)", argument) != NULL;
		if (!converted) {
			discard(out);
			return false;
		}
	}
	return true;
}

void discard(Arguments *arguments) {
	for (Py_ssize_t i = 0; i < arguments->count; i++) clear(&arguments->values[i]);
	if (arguments->values != arguments->few_values) PyMem_Free(arguments->values);
}

static bool prepare(Method *self) {
	PyObject *plan = PyObject_CallMethod(self->spec, "plan", NULL), *class_name;
	int form;
	long long hash;
	if (!plan ||
			!PyArg_ParseTuple(plan, "iUOO!O!LO!ippOi", &form, &self->label, &self->owner, ValueType, &class_name,
					ValueType, &self->name, &hash, &PyTuple_Type, &self->expected, &self->required, &self->vararg,
					&self->blocks, &self->finish, &self->kind))
		return false;
	/* The plan is kept for good, and the fields borrow from it. */
	const void *name = &self->name->variant.as;
	if (form == UTILITY) self->function = gd.variant_get_ptr_utility_function(name, hash);
	if (form == BOUND || form == STATIC)
		self->function = gd.classdb_get_method_bind(&((Value *)class_name)->variant.as, name, hash);
	if (!self->function && form != NAMED && form != OF_KIND)
		return PyErr_Format(PyExc_AttributeError, "this Godot has no %U", self->label);
	self->form = form;
	return true;
}

/* A release build checks nothing, and a debug build makes the call before it complains. */
static bool fits(Method *self, PyObject *const *given, Arguments *arguments) {
	Py_ssize_t declared = PyTuple_GET_SIZE(self->expected);
	for (Py_ssize_t i = 0; i < arguments->count && i < declared; i++) {
		PyObject *expected = PyTuple_GET_ITEM(self->expected, i);
		const Variant *argument = arguments->pointers[i];
		if (PyLong_CheckExact(expected)) {
			int kind = PyLong_AsLong(expected);
			if (!kind || kind == argument->kind) continue;
			if (gd.variant_can_convert_strict(argument->kind, kind) && items_fit(argument, kind)) continue;
		} else if (!argument->kind) {
			continue;
		} else if (argument->kind == KIND(OBJECT)) {
			PyObject *object = wrap(argument->as.object.id);
			int matches = object ? PyObject_IsInstance(object, expected) : -1;
			Py_XDECREF(object);
			if (matches < 0) return false;
			if (matches) continue;
		}
		Py_XDECREF(PyObject_CallMethod(self->spec, "refuse", "nO", i, given[i]));
		return false;
	}
	return true;
}

/* Utility functions take and give bare values only. */
static bool call_utility(Method *self, Arguments *arguments, Variant *result) {
	for (Py_ssize_t i = 0; !self->vararg && i < arguments->count; i++) {
		int kind = PyLong_AsLong(PyTuple_GET_ITEM(self->expected, i));
		Variant *value = &arguments->values[i];
		if (kind == KIND(NIL)) continue;
		if (arguments->pointers[i] != value) gd.variant_new_copy(value, arguments->pointers[i]);
		if (!to_kind(value, kind)) return false;
		arguments->pointers[i] = gd.inside[kind](value);
	}
	void *object = NULL, *bare = self->kind == KIND(OBJECT) ? (void *)&object : result;
	if (self->kind > KIND(NIL) && self->kind != KIND(OBJECT)) {
		gd.variant_construct(self->kind, result, NULL, 0, &(GDExtensionCallError){ 0 });
		bare = gd.inside[self->kind](result);
	}
	GDExtensionPtrUtilityFunction function = (GDExtensionPtrUtilityFunction)self->function;
	if (self->blocks) WITHOUT_GIL(function(bare, arguments->pointers, arguments->count));
	else function(bare, arguments->pointers, arguments->count);
	if (object) gd.box[KIND(OBJECT)](result, &object);
	return true;
}

static void call_engine(Method *self, void *receiver, Arguments *given, Variant *result, GDExtensionCallError *error) {
	const void *name = &self->name->variant.as;
	if (self->form == NAMED) gd.variant_call(receiver, name, given->pointers, given->count, result, error);
	else if (self->form == OF_KIND)
		gd.variant_call_static(self->kind, name, given->pointers, given->count, result, error);
	else gd.object_method_bind_call(self->function, receiver, given->pointers, given->count, result, error);
}

static PyObject *refused(PyObject *label, GDExtensionCallError *error) {
	const char *why = "cannot be called";
	if (error->error == GDEXTENSION_CALL_ERROR_INVALID_METHOD) why = "has no such method";
	if (error->error == GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT) why = "refused an argument";
	if (error->error == GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS) why = "got too many arguments";
	if (error->error == GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS) why = "got too few arguments";
	return PyErr_Format(PyExc_TypeError, "calling %U(): the object %s", label, why);
}

static PyObject *invoke(Method *self, PyObject *const *given, Py_ssize_t count) {
	NEEDS_ENGINE(NULL);
	if (!self->form && !prepare(self)) return NULL;
	PyObject *receiver = NULL;
	if (self->form == BOUND || self->form == NAMED) {
		if (!count || !PyObject_TypeCheck(given[0], (PyTypeObject *)self->owner))
			return PyErr_Format(PyExc_TypeError, "%U() must be called on a %N", self->label, self->owner);
		receiver = *given++;
		count--;
	}
	if (count < self->required || (!self->vararg && count > PyTuple_GET_SIZE(self->expected)))
		return PyObject_CallMethod(self->spec, "refuse_count", "n", count);
	Arguments arguments;
	if (!gather(&arguments, given, count)) return NULL;
	Variant spare, result;
	spare.kind = result.kind = KIND(NIL);
	GDExtensionCallError error = { 0 };
	bool ready = fits(self, given, &arguments);
	void *target = NULL;
	/* The receiver comes last, since converting an argument can run code that frees it. */
	if (ready && self->form == BOUND) ready = (target = needed_pointer((Object *)receiver));
	else if (ready && receiver && is_value(receiver)) target = &((Value *)receiver)->variant;
	else if (ready && receiver) ready = to_variant(receiver, target = &spare);
	if (ready && self->form == UTILITY) ready = call_utility(self, &arguments, &result);
	else if (ready && self->blocks) WITHOUT_GIL(call_engine(self, target, &arguments, &result, &error));
	else if (ready) call_engine(self, target, &arguments, &result, &error);
	discard(&arguments);
	clear(&spare);
	if (!ready || error.error) {
		clear(&result);
		return ready ? refused(self->label, &error) : NULL;
	}
	PyObject *value = take_variant(&result);
	if (value && self->finish != Py_None) Py_SETREF(value, PyObject_CallOneArg(self->finish, value));
	return value;
}

static PyObject *call_method(PyObject *any, PyObject *const *given, size_t flags, PyObject *keywords) {
	Method *self = (Method *)any;
	Py_ssize_t count = PyVectorcall_NARGS(flags);
	if (!keywords) return invoke(self, given, count);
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
	bool ready = to_name(given[1], &name) && gather(&arguments, given + 2, count - 2);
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

/* Property(name, getter, setter or None, the accessors' first argument or None) */
static PyObject *new_property(PyTypeObject *type, PyObject *args, PyObject *keywords) {
	PyObject *name, *getter, *setter, *index;
	if (!PyArg_ParseTuple(args, "UO!OO", &name, MethodType, &getter, &setter, &index)) return NULL;
	Property *self = (Property *)type->tp_alloc(type, 0);
	if (!self) return NULL;
	self->name = Py_NewRef(name);
	self->getter = Py_NewRef(getter);
	self->setter = Py_IS_TYPE(setter, MethodType) ? Py_NewRef(setter) : NULL;
	self->index = index == Py_None ? NULL : Py_NewRef(index);
	return (PyObject *)self;
}

static PyObject *get_property(Property *self, PyObject *object, PyObject *type) {
	if (!object) return Py_NewRef(self);
	PyObject *value = invoke((Method *)self->getter, (PyObject *[]){ object, self->index }, self->index ? 2 : 1);
	if (value && PyObject_TypeCheck(object, ObjectType))
		note_source(value, ((Object *)object)->id, NULL, (PyObject *)self);
	return value;
}

int set_property(PyObject *property, PyObject *object, PyObject *value) {
	Property *self = (Property *)property;
	if (!self->setter || !value) {
		PyErr_Format(PyExc_AttributeError, "%s.%U cannot be %s", Py_TYPE(object)->tp_name, self->name,
				value ? "set" : "deleted");
		return -1;
	}
	PyObject *given[] = { object, self->index ? self->index : value, value };
	PyObject *result = invoke((Method *)self->setter, given, self->index ? 3 : 2);
	Py_XDECREF(result);
	return result ? 0 : -1;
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
	PyType_Slot property[] = { { Py_tp_new, new_property }, { Py_tp_descr_get, get_property },
		{ Py_tp_descr_set, set_property }, { 0 } };
	unsigned flags = Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_HAVE_VECTORCALL | Py_TPFLAGS_METHOD_DESCRIPTOR;
	MethodType = add_type(module, "fairway_native.Method", sizeof(Method), flags, method);
	return MethodType &&
			add_type(module, "fairway_native.Property", sizeof(Property), Py_TPFLAGS_IMMUTABLETYPE, property) &&
			PyModule_AddFunctions(module, method_functions) == 0;
}
