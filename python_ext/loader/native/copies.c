/* Vectors, colours and the like are values, as in GDScript: reading or storing one makes a copy.
 *
 * `node.position.x = 1` must still move the node. So a copy remembers where it was read from, and is
 * written back there, if the very statement that reads it goes on to assign to a part of it. */
#include "native.h"

enum { UNASKED, IS_KEPT, IS_SUBJECT };
static Py_ssize_t answers_index; /* of a code object's extra: one answer for each instruction */

/* Whether what the running instruction reads is used at once, as in `it.x` or `it[0]`. Raises nothing. */
static bool reads_a_subject(void) {
	struct _PyInterpreterFrame *frame = PyThreadState_Get()->current_frame;
	PyObject *code = frame ? PyUnstable_InterpreterFrame_GetCode(frame) : Py_None;
	Py_DECREF(code); /* the frame keeps it */
	if (!PyCode_Check(code)) return false;
	char *answers = NULL;
	PyUnstable_Code_GetExtra(code, answers_index, (void **)&answers);
	if (!answers && (answers = PyMem_Calloc(Py_SIZE(code), 1))) PyUnstable_Code_SetExtra(code, answers_index, answers);
	int offset = PyUnstable_InterpreterFrame_GetLasti(frame);
	if (!answers || offset < 0) return false;
	if (answers[offset / 2] == UNASKED) {
		PyObject *answer = HOOK("reads_a_subject", "Oi", code, offset);
		if (answer) answers[offset / 2] = answer == Py_True ? IS_SUBJECT : IS_KEPT; /* both are immortal */
		else PyErr_WriteUnraisable(code);
	}
	return answers[offset / 2] == IS_SUBJECT;
}

static void set_source(Value *copy, PyObject *source, PyObject *key, Place place) {
	Py_XSETREF(copy->source, Py_NewRef(source));
	Py_XSETREF(copy->source_key, Py_NewRef(key));
	copy->source_is_keyed = place == AN_ITEM;
}

/* Passes `read` on, which may be null. An engine property's packed array is a copy too; others are shared. */
PyObject *read_from(PyObject *read, PyObject *source, PyObject *key, Place place) {
	int kind = read && is_value(read) ? ((Value *)read)->variant.kind : KIND(NIL);
	bool is_copy = is_by_value(kind) || (place == A_PROPERTY && kind >= KIND(PACKED_BYTE_ARRAY));
	if (is_copy && reads_a_subject()) set_source((Value *)read, source, key, place);
	return read;
}

int write_back(Value *self) {
	if (!self->source) return 0;
	return (self->source_is_keyed ? PyObject_SetItem : PyObject_SetAttr)(
			self->source, self->source_key, (PyObject *)self);
}

/* note_source(copy, object, name), for an accessor in Python that has asked about its caller. */
static PyObject *note_source(PyObject *module, PyObject *args) {
	PyObject *copy, *source, *name;
	if (!PyArg_ParseTuple(args, "O!OU", ValueType, &copy, &source, &name)) return NULL;
	set_source((Value *)copy, source, name, A_PROPERTY);
	Py_RETURN_NONE;
}

/* Not an instance of a subclass, which a copy would turn into a plain vector. */
bool is_copied(PyObject *any) {
	return Py_TYPE(any)->tp_base == ValueType && is_by_value(((Value *)any)->variant.kind);
}

/* A new reference: to a copy if it is a value, or else to the thing itself. */
static PyObject *own_copy(PyObject *any) {
	if (!is_copied(any) || stage == CLOSED) return Py_NewRef(any);
	const Variant *variant = &((Value *)any)->variant;
	if (is_flat(variant->kind)) {
		Value *blank = blank_value(variant->kind);
		if (blank) blank->variant = *variant;
		return (PyObject *)blank;
	}
	Variant copy;
	gd.variant_new_copy(&copy, variant);
	return value_taking(&copy);
}

/* Stands in a class for an attribute that may hold such a value. It adds the copying to whatever
 * Python would do without it. */
typedef struct {
	PyObject_HEAD
	PyObject *name;
	PyObject *declared; /* what the class had under that name: a default, a descriptor or null */
} ByValue;
PyTypeObject *ByValueType;

static bool has_setter(ByValue *self) { return self->declared && Py_TYPE(self->declared)->tp_descr_set; }

/* `is_own` is set if it is among the object's attributes, and nothing else refers to it. */
static PyObject *look_up(ByValue *self, PyObject *object, PyObject *type, bool *is_own) {
	PyObject *found = NULL;
	if (object && !has_setter(self) && Py_TYPE(object)->tp_dictoffset) {
		PyObject *attributes = PyObject_GenericGetDict(object, NULL);
		int outcome = attributes ? PyDict_GetItemRef(attributes, self->name, &found) : -1;
		Py_XDECREF(attributes);
		*is_own = outcome > 0 && Py_REFCNT(found) == 2;
		if (outcome) return found;
	}
	if (!self->declared) return PyErr_Format(PyExc_AttributeError, "%N has no attribute %R", type, self->name);
	descrgetfunc get = Py_TYPE(self->declared)->tp_descr_get;
	return get ? get(self->declared, object, type) : Py_NewRef(self->declared);
}

static PyObject *get_copy(ByValue *self, PyObject *object, PyObject *type) {
	bool is_own = false;
	if (object) type = (PyObject *)Py_TYPE(object);
	if (!PyType_Check(type)) return PyErr_Format(PyExc_TypeError, "%R is not a class", type);
	PyObject *found = look_up(self, object, type, &is_own);
	if (!found || !is_copied(found)) return found;
	/* `Boat.harbour.x = 1` changes the class's own, while `Vector2.ZERO` stays as it is. */
	bool is_shared = !object && PyType_IsSubtype((PyTypeObject *)type, ObjectType);
	bool is_subject = (object || is_shared) && reads_a_subject();
	if (is_subject && (is_own || is_shared)) return found;
	Py_SETREF(found, own_copy(found));
	if (found && is_subject && !is_value(object)) set_source((Value *)found, object, self->name, AN_ATTRIBUTE);
	return found;
}

static int store(ByValue *self, PyObject *object, PyObject *value) {
	if (has_setter(self)) return Py_TYPE(self->declared)->tp_descr_set(self->declared, object, value);
	PyObject *attributes = PyObject_GenericGetDict(object, NULL);
	if (!attributes) return -1;
	int outcome = value ? PyDict_SetItem(attributes, self->name, value) : PyDict_Pop(attributes, self->name, NULL);
	Py_DECREF(attributes);
	if (value || outcome) return outcome < 0 ? -1 : 0;
	PyErr_Format(PyExc_AttributeError, "%T has no attribute %R", object, self->name);
	return -1;
}

static int set_copy(ByValue *self, PyObject *object, PyObject *value) {
	if (value && !(value = own_copy(value))) return -1;
	int failed = store(self, object, value);
	Py_XDECREF(value);
	return failed;
}

/* ByValue(name, what the class had under that name, if anything) */
static PyObject *new_by_value(PyTypeObject *type, PyObject *args, PyObject *keywords) {
	PyObject *name, *declared = NULL;
	ByValue *self = PyArg_ParseTuple(args, "U|O", &name, &declared) ? (ByValue *)type->tp_alloc(type, 0) : NULL;
	if (!self) return NULL;
	self->name = Py_NewRef(name);
	PyUnicode_InternInPlace(&self->name);
	self->declared = Py_XNewRef(declared);
	return (PyObject *)self;
}

static int traverse(ByValue *self, visitproc visit, void *arg) {
	Py_VISIT(self->declared);
	return 0;
}

static void dealloc(ByValue *self) {
	PyTypeObject *type = Py_TYPE(self);
	PyObject_GC_UnTrack(self);
	Py_XDECREF(self->name);
	Py_XDECREF(self->declared);
	type->tp_free(self);
	Py_DECREF(type);
}

bool add_copies(PyObject *module) {
	static PyMethodDef functions[] = { { "note_source", note_source, METH_VARARGS }, { NULL } };
	static PyMemberDef members[] = { { "declared", Py_T_OBJECT_EX, offsetof(ByValue, declared), Py_READONLY },
		{ NULL } };
	PyType_Slot slots[] = {
		{ Py_tp_new, new_by_value },
		{ Py_tp_dealloc, dealloc },
		{ Py_tp_traverse, traverse },
		{ Py_tp_descr_get, get_copy },
		{ Py_tp_descr_set, set_copy },
		{ Py_tp_members, members },
		{ 0 },
	};
	answers_index = PyUnstable_Eval_RequestCodeExtraIndex(PyMem_Free);
	unsigned flags = Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_HAVE_GC;
	ByValueType = add_type(module, "fairway_native.ByValue", sizeof(ByValue), flags, slots);
	return ByValueType && PyModule_AddFunctions(module, functions) == 0;
}
