/* An engine object's attributes: its properties, its signals, and the members of its script. */
#include "native.h"

typedef struct {
	PyObject_HEAD
	PyObject *name, *getter, *setter, *index;
} Property;

static PyTypeObject *PropertyType;
static PyObject *script_methods; /* name -> Method */

/* Property(name, getter, setter or None, the accessors' first argument or None) */
static PyObject *new_property(PyTypeObject *type, PyObject *args, PyObject *keywords) {
	PyObject *name, *getter, *setter, *index;
	if (!PyArg_ParseTuple(args, "UO!OO", &name, MethodType, &getter, &setter, &index)) return NULL;
	Property *self = (Property *)type->tp_alloc(type, 0);
	if (!self) return NULL;
	self->name = Py_NewRef(name);
	PyUnicode_InternInPlace(&self->name);
	self->getter = Py_NewRef(getter);
	self->setter = Py_IS_TYPE(setter, MethodType) ? Py_NewRef(setter) : NULL;
	self->index = index == Py_None ? NULL : Py_NewRef(index);
	return (PyObject *)self;
}

static PyObject *get_property(Property *self, PyObject *object, PyObject *type) {
	if (!object) return Py_NewRef(self);
	PyObject *value = invoke(self->getter, (PyObject *[]){ object, self->index }, self->index ? 2 : 1);
	return read_from(value, object, self->name, A_PROPERTY);
}

static int set_property(Property *self, PyObject *object, PyObject *value) {
	if (!self->setter || !value) {
		PyErr_Format(PyExc_AttributeError, "%s.%U cannot be %s", Py_TYPE(object)->tp_name, self->name,
				value ? "set" : "deleted");
		return -1;
	}
	PyObject *given[] = { object, self->index ? self->index : value, value };
	PyObject *result = invoke(self->setter, given, self->index ? 3 : 2);
	Py_XDECREF(result);
	return result ? 0 : -1;
}

static PyObject *bind_script_method(PyObject *self, PyObject *name) {
	PyObject *method;
	if (PyDict_GetItemRef(script_methods, name, &method) == 0 && (method = HOOK("method_by_name", "O", name)) &&
			PyDict_SetItem(script_methods, name, method))
		Py_CLEAR(method);
	if (method) Py_SETREF(method, PyMethod_New(method, self));
	return method;
}

/* Null with no error, if the engine's object has no such member, or if it may be a method. */
static PyObject *read_member(Object *self, PyObject *text, const void *name) {
	Variant object = borrow_object(self, live_pointer(self)), member;
	if (!object.as.object.pointer) return NULL;
	if (gd.object_has_script_method(object.as.object.pointer, name)) return bind_script_method((PyObject *)self, text);
	GDExtensionBool valid;
	WITHOUT_GIL(gd.variant_get_named(&object, name, &member, &valid));
	if (valid && member.kind != KIND(CALLABLE))
		return read_from(take_variant(&member), (PyObject *)self, text, A_PROPERTY);
	clear(&member);
	return NULL;
}

static bool may_be_a_member(PyObject *self, PyObject *text) {
	if (stage != OPEN || !PyUnicode_CheckExact(text) || _PyType_Lookup(Py_TYPE(self), text)) return false;
	return PyUnicode_GET_LENGTH(text) < 2 || PyUnicode_READ_CHAR(text, 0) != '_' || PyUnicode_READ_CHAR(text, 1) != '_';
}

/* `__getattr__`. What it does not find is left to ObjectBase. */
PyObject *get_unknown_attribute(PyObject *self, PyObject *text) {
	if (may_be_a_member(self, text)) {
		Value *name = cached_text(text, KIND(STRING_NAME));
		PyObject *member = name ? read_member((Object *)self, text, &name->variant.as) : NULL;
		Py_XDECREF(name);
		if (member || PyErr_Occurred()) return member;
	}
	return PyObject_CallMethod(self, "_get_unknown", "O", text);
}

static int write_member(Object *self, PyObject *text, PyObject *value) {
	NEEDS_ENGINE(-1);
	Value *name = cached_text(text, KIND(STRING_NAME));
	Arguments given;
	GDExtensionBool valid = false;
	if (name && gather(&given, &value, 1)) {
		Variant object = borrow_object(self, needed_pointer(self));
		if (object.as.object.pointer)
			WITHOUT_GIL(gd.variant_set_named(&object, &name->variant.as, given.pointers[0], &valid));
		discard(&given);
	}
	Py_XDECREF(name);
	if (!valid && !PyErr_Occurred()) Py_XDECREF(PyObject_CallMethod((PyObject *)self, "_refuse", "OO", text, value));
	return valid ? 0 : -1;
}

int set_attribute(PyObject *self, PyObject *name, PyObject *value) {
	if (!value || !PyUnicode_Check(name)) return PyObject_GenericSetAttr(self, name, value);
	PyTypeObject *type = Py_TYPE(self);
	bool has_dict = type->tp_dictoffset;
	if (has_dict && !is_copied(value)) return PyObject_GenericSetAttr(self, name, value);
	PyObject *declared = _PyType_Lookup(type, name);
	if (declared && Py_IS_TYPE(declared, PropertyType)) return set_property((Property *)declared, self, value);
	if (declared && Py_IS_TYPE(declared, ByValueType)) return PyObject_GenericSetAttr(self, name, value);
	if (!declared && !has_dict) return write_member((Object *)self, name, value);
	if ((has_dict || Py_TYPE(declared)->tp_descr_set) && is_copied(value) && !HOOK("hold_by_value", "OO", type, name))
		return -1; /* otherwise it gave None, which is immortal */
	return PyObject_GenericSetAttr(self, name, value);
}

static PyObject *has_property(PyObject *module, PyObject *args) {
	PyObject *self, *text;
	NEEDS_ENGINE(NULL);
	Arguments pair;
	if (!PyArg_ParseTuple(args, "O!U", ObjectType, &self, &text) || !gather(&pair, (PyObject *[]){ self, text }, 2))
		return NULL;
	Variant found = { 0 };
	GDExtensionBool valid;
	WITHOUT_GIL(gd.variant_evaluate(GDEXTENSION_VARIANT_OP_IN, pair.pointers[1], pair.pointers[0], &found, &valid));
	discard(&pair);
	return PyBool_FromLong(valid && found.as.flag);
}

/* signal(object, name) */
static PyObject *signal_of(PyObject *module, PyObject *const *given, Py_ssize_t count) {
	enum { FROM_OBJECT_AND_NAME = 2 };
	NEEDS_ENGINE(NULL);
	if (count != 2 || !PyObject_TypeCheck(given[0], ObjectType) || !PyUnicode_Check(given[1]))
		return PyErr_Format(PyExc_TypeError, "a signal needs an object and a name");
	Value *name = cached_text(given[1], KIND(STRING_NAME));
	void *pointer = name ? needed_pointer((Object *)given[0]) : NULL;
	Variant signal = { KIND(SIGNAL) };
	if (pointer)
		gd.variant_get_ptr_constructor(KIND(SIGNAL), FROM_OBJECT_AND_NAME)(
				&signal.as, (const void *[]){ &pointer, &name->variant.as });
	Py_XDECREF(name);
	return pointer ? value_taking(&signal) : NULL;
}

bool add_attributes(PyObject *module) {
	static PyMethodDef functions[] = {
		{ "has_property", has_property, METH_VARARGS },
		{ "signal", (PyCFunction)signal_of, METH_FASTCALL },
		{ NULL },
	};
	PyType_Slot slots[] = { { Py_tp_new, new_property }, { Py_tp_descr_get, get_property },
		{ Py_tp_descr_set, set_property }, { 0 } };
	script_methods = PyDict_New();
	PropertyType = add_type(module, "fairway_native.Property", sizeof(Property), Py_TPFLAGS_IMMUTABLETYPE, slots);
	return script_methods && PropertyType && PyModule_AddFunctions(module, functions) == 0;
}
