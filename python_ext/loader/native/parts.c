/* The parts of a built-in value: its items, and its fields. */
#include "native.h"

static int store(Value *self, PyObject *key, PyObject *item) {
	Arguments pair;
	if (!gather(&pair, (PyObject *[]){ key, item }, 2)) return -1;
	Variant replaced = { 0 }; /* held, so that it ends in `clear` and not under the GIL */
	GDExtensionBool found, valid;
	gd.variant_get(&self->variant, pair.pointers[0], &replaced, &found);
	gd.variant_set(&self->variant, pair.pointers[0], pair.pointers[1], &valid);
	clear(&replaced);
	if (open_views) rejoin_views(&self->variant);
	if (!valid) {
		if (found || self->variant.kind == KIND(DICTIONARY))
			PyErr_Format(PyExc_TypeError, "this %T cannot take %.60R at %.60R", self, item, key);
		else PyErr_Format(PyExc_IndexError, "this %T has nothing at %.60R", self, key);
	}
	discard(&pair);
	return valid ? 0 : -1;
}

int set_item(Value *self, PyObject *key, PyObject *item) {
	NEEDS_ENGINE(-1);
	if (item && !PySlice_Check(key)) return store(self, key, item) ? -1 : write_back(self);
	PyObject *done = item ? PyObject_CallMethod((PyObject *)self, "_set_slice", "OO", key, item)
						  : PyObject_CallMethod((PyObject *)self, "_delete", "(O)", key);
	Py_XDECREF(done);
	return done ? write_back(self) : -1;
}

PyObject *get_item(Value *self, PyObject *key) {
	NEEDS_ENGINE(NULL);
	if (PySlice_Check(key)) return PyObject_CallMethod((PyObject *)self, "_slice", "O", key);
	Variant spare = { 0 }, item = { 0 };
	const Variant *place = operand(key, &spare);
	GDExtensionBool valid = false;
	if (place) gd.variant_get(&self->variant, place, &item, &valid);
	clear(&spare);
	if (valid) return read_from(take_variant(&item), (PyObject *)self, key, AN_ITEM);
	if (!place) return NULL;
	if (self->variant.kind != KIND(DICTIONARY))
		return PyErr_Format(PyExc_IndexError, "this %T has nothing at %.60R", self, key);
	PyErr_SetRaisedException(PyObject_CallOneArg(PyExc_KeyError, key));
	return NULL;
}

/* The descriptor of a field, such as a vector's `x`. */
typedef struct {
	PyObject_HEAD
	PyObject *text;
	Value *name;
	/* Once it has been seen to be a float, in a flat value of this kind: the engine's direct way to it. */
	int float_of_kind;
	GDExtensionPtrGetter get_float;
	GDExtensionPtrSetter set_float;
} Member;

static PyObject *new_member(PyTypeObject *type, PyObject *args, PyObject *keywords) {
	PyObject *text, *name;
	if (!PyArg_ParseTuple(args, "U", &text) || !(name = raw_name(NULL, text))) return NULL;
	Member *self = (Member *)type->tp_alloc(type, 0);
	if (self) *self = (Member){ self->ob_base, Py_NewRef(text), (Value *)name };
	if (self) PyUnicode_InternInPlace(&self->text);
	return (PyObject *)self;
}

static bool has_fields(Member *self, PyObject *value) {
	if (is_value(value) && self->name->variant.kind) return true;
	PyErr_Format(PyExc_AttributeError, "%T has no %U", value, self->text);
	return false;
}

static PyObject *get_member(Member *self, PyObject *value, PyObject *type) {
	if (!value) return Py_NewRef(self);
	NEEDS_ENGINE(NULL);
	if (!has_fields(self, value)) return NULL;
	Variant *whole = &((Value *)value)->variant, field;
	const void *name = &self->name->variant.as;
	if (self->get_float && whole->kind == self->float_of_kind) {
		self->get_float(&whole->as, &field.as);
		return PyFloat_FromDouble(field.as.real);
	}
	GDExtensionBool valid;
	gd.variant_get_named(whole, name, &field, &valid);
	if (field.kind == KIND(FLOAT) && is_flat(whole->kind)) {
		self->float_of_kind = whole->kind;
		self->get_float = gd.variant_get_ptr_getter(whole->kind, name);
		self->set_float = gd.variant_get_ptr_setter(whole->kind, name);
	}
	return read_from(take_variant(&field), value, self->text, AN_ATTRIBUTE);
}

static int set_member(Member *self, PyObject *value, PyObject *field) {
	NEEDS_ENGINE(-1);
	if (!has_fields(self, value)) return -1;
	Variant *whole = &((Value *)value)->variant, spare = { 0 };
	if (self->set_float && whole->kind == self->float_of_kind && field && to_exact_number(field, KIND(FLOAT), &spare)) {
		self->set_float(&whole->as, &spare.as);
		return write_back((Value *)value);
	}
	const Variant *given = operand(field ? field : Py_None, &spare);
	GDExtensionBool valid = false;
	if (given) gd.variant_set_named(whole, &self->name->variant.as, given, &valid);
	clear(&spare);
	if (given && !valid)
		PyErr_Format(PyExc_TypeError, "%T.%U cannot be %.60R", value, self->text, field ? field : Py_None);
	return valid ? write_back((Value *)value) : -1;
}

/* An iterator over the items, or the components, as they are now. */
PyObject *iterate(Value *self, PyObject *unused) {
	NEEDS_ENGINE(NULL);
	PyObject *list = PyList_New(0);
	for (int64_t i = 0; list; i++) {
		Variant item;
		GDExtensionBool valid, past_the_end;
		gd.variant_get_indexed(&self->variant, i, &item, &valid, &past_the_end);
		if (!valid) break;
		PyObject *read = take_variant(&item);
		if (!read || PyList_Append(list, read)) Py_CLEAR(list);
		Py_XDECREF(read);
	}
	if (list) Py_SETREF(list, PyObject_GetIter(list));
	return list;
}

bool add_parts(PyObject *module) {
	PyType_Slot slots[] = { { Py_tp_new, new_member }, { Py_tp_descr_get, get_member }, { Py_tp_descr_set, set_member },
		{ 0 } };
	return add_type(module, "fairway_native.Member", sizeof(Member), Py_TPFLAGS_IMMUTABLETYPE, slots);
}
