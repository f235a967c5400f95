/* Built-in types. Each is a Variant, and the engine does its arithmetic. */
#include "native.h"

PyTypeObject *ValueType;
static PyTypeObject *types[KINDS];
static PyObject *kind_attribute;
static Value *owners;

static PyObject *value_of_type(PyTypeObject *type, Variant *variant) {
	Value *self = type ? (Value *)type->tp_alloc(type, 0) : NULL;
	if (!self) {
		clear(variant);
		return NULL;
	}
	self->variant = *variant;
	variant->kind = KIND(NIL);
	if (owns_memory(self->variant.kind)) {
		if ((self->next = owners)) owners->previous = self;
		owners = self;
	}
	return (PyObject *)self;
}

PyObject *value_taking(Variant *variant) {
	int kind = variant->kind;
	if (!types[kind]) types[kind] = (PyTypeObject *)HOOK("value_type", "i", kind);
	return value_of_type(types[kind], variant);
}

static void empty(Value *self) {
	if (!owns_memory(self->variant.kind)) return;
	*(self->previous ? &self->previous->next : &owners) = self->next;
	if (self->next) self->next->previous = self->previous;
	Variant last = self->variant; /* destroying it can run Python, which must find this one empty */
	self->variant.kind = KIND(NIL);
	clear(&last);
}

/* Python is never finalised, so whatever its modules still hold is given back at exit. */
void release_values(int from_kind) {
	/* Emptying one can free others, so the list is copied first. */
	PyObject *chosen = PyList_New(0);
	for (Value *each = owners; chosen && each; each = each->next)
		if (each->variant.kind >= from_kind && Py_REFCNT(each)) PyList_Append(chosen, (PyObject *)each);
	for (Py_ssize_t i = 0; chosen && i < PyList_GET_SIZE(chosen); i++) empty((Value *)PyList_GET_ITEM(chosen, i));
	Py_XDECREF(chosen);
}

static void dealloc(Value *self) {
	PyTypeObject *type = Py_TYPE(self);
	empty(self);
	Py_XDECREF(self->source);
	Py_XDECREF(self->source_key);
	type->tp_free(self);
	Py_DECREF(type);
}

static PyObject *construct(PyTypeObject *type, PyObject *args, PyObject *keywords) {
	NEEDS_ENGINE(NULL);
	if (keywords && PyDict_GET_SIZE(keywords)) return HOOK("construct_by_keyword", "OOO", type, args, keywords);
	PyObject *number = _PyType_Lookup(type, kind_attribute);
	long kind = number && PyLong_Check(number) ? PyLong_AsLong(number) : 0;
	if (kind <= KIND(FLOAT) || kind >= KINDS || kind == KIND(OBJECT))
		return PyErr_Format(PyExc_TypeError, "%N is not one of Godot's types", type);
	Arguments arguments;
	if (!gather(&arguments, &PyTuple_GET_ITEM(args, 0), PyTuple_GET_SIZE(args))) return NULL;
	Variant made = { 0 };
	GDExtensionCallError error = { 0 };
	if (arguments.count && !items_fit(arguments.pointers[0], kind))
		error.error = GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT;
	else gd.variant_construct(kind, &made, arguments.pointers, arguments.count, &error);
	discard(&arguments);
	if (error.error) return PyErr_Format(PyExc_TypeError, "%U() cannot be made from %.200R", kind_name(kind), args);
	return value_of_type(type, &made);
}

/* The value's own Variant, or else `spare` filled from it. */
static const Variant *operand(PyObject *any, Variant *spare) {
	if (is_value(any)) return &((Value *)any)->variant;
	return to_variant(any, spare) ? spare : NULL;
}

static PyObject *evaluate(GDExtensionVariantOperator operation, PyObject *left, PyObject *right) {
	NEEDS_ENGINE(NULL);
	Variant spares[2], result;
	spares[0].kind = spares[1].kind = result.kind = KIND(NIL);
	const Variant *a = operand(left, &spares[0]), *b = a ? operand(right, &spares[1]) : NULL;
	GDExtensionBool valid = false;
	if (b) gd.variant_evaluate(operation, a, b, &result, &valid);
	clear(&spares[0]);
	clear(&spares[1]);
	if (valid) return take_variant(&result);
	if (!b && !PyErr_ExceptionMatches(ConversionError)) return NULL;
	PyErr_Clear();
	bool explained = result.kind == KIND(STRING); /* only a zero divisor gets a message */
	clear(&result);
	if (explained) return PyErr_Format(PyExc_ZeroDivisionError, "division by zero");
	Py_RETURN_NOTIMPLEMENTED;
}

#define BINARY(name, operation) \
	static PyObject *name(PyObject *a, PyObject *b) { return evaluate(GDEXTENSION_VARIANT_OP_##operation, a, b); }
BINARY(add, ADD)
BINARY(subtract, SUBTRACT)
BINARY(multiply, MULTIPLY)
BINARY(divide, DIVIDE)
BINARY(modulo, MODULE)

static PyObject *supported(PyObject *result, PyObject *self, const char *operation) {
	if (result != Py_NotImplemented) return result;
	return PyErr_Format(PyExc_TypeError, "%T does not support %s", self, operation);
}
static PyObject *negative(PyObject *self) {
	return supported(evaluate(GDEXTENSION_VARIANT_OP_NEGATE, self, Py_None), self, "unary -");
}
static PyObject *positive(PyObject *self) {
	return supported(evaluate(GDEXTENSION_VARIANT_OP_POSITIVE, self, Py_None), self, "unary +");
}
static int contains(PyObject *self, PyObject *item) {
	PyObject *found = evaluate(GDEXTENSION_VARIANT_OP_IN, item, self);
	return found ? found == Py_True : -1; /* True, False and NotImplemented are immortal */
}

static PyObject *compare(PyObject *a, PyObject *b, int how) {
	static const GDExtensionVariantOperator operations[] = {
		[Py_LT] = GDEXTENSION_VARIANT_OP_LESS,
		[Py_LE] = GDEXTENSION_VARIANT_OP_LESS_EQUAL,
		[Py_EQ] = GDEXTENSION_VARIANT_OP_EQUAL,
		[Py_NE] = GDEXTENSION_VARIANT_OP_NOT_EQUAL,
		[Py_GT] = GDEXTENSION_VARIANT_OP_GREATER,
		[Py_GE] = GDEXTENSION_VARIANT_OP_GREATER_EQUAL,
	};
	return evaluate(operations[how], a, b);
}

static int is_true(Value *self) {
	NEEDS_ENGINE(-1);
	return gd.variant_booleanize(&self->variant);
}

static Py_hash_t hash(Value *self) {
	NEEDS_ENGINE(-1);
	return gd.variant_hash(&self->variant) & 0xFFFFFFFF;
}

static PyObject *as_text(Value *self) {
	NEEDS_ENGINE(NULL);
	Variant text = { KIND(STRING) };
	WITHOUT_GIL(gd.variant_stringify(&self->variant, &text.as)); /* it may run a script's _to_string */
	return take_variant(&text);
}

void note_source(PyObject *read, uint64_t id, PyObject *source, PyObject *key) {
	if (!read || !is_value(read)) return;
	Value *value = (Value *)read;
	int kind = value->variant.kind;
	/* Only a copy needs writing back. A property's packed array is one; an element's is shared. */
	if (kind > KIND(COLOR) && !(id && kind >= KIND(PACKED_BYTE_ARRAY))) return;
	value->source_id = id;
	value->source = Py_XNewRef(source);
	value->source_key = Py_NewRef(key);
}

static int store(Value *self, PyObject *key, PyObject *item);

/* As in GDScript, `node.position.x = 1` moves the node, and changing a copy in a variable does not. */
static int write_back(Value *self) {
	if (self->source_id) {
		PyObject *object = wrap(self->source_id);
		int failed = !object || (object != Py_None && set_property(self->source_key, object, (PyObject *)self));
		Py_XDECREF(object);
		return -failed;
	}
	if (!self->source) return 0;
	if (store((Value *)self->source, self->source_key, (PyObject *)self)) return -1;
	return Py_REFCNT(self->source) == 1 ? write_back((Value *)self->source) : 0;
}

static int changed(Value *self) {
	return self->source_key && PyUnstable_Object_IsUniqueReferencedTemporary((PyObject *)self) ? write_back(self) : 0;
}

static int store(Value *self, PyObject *key, PyObject *item) {
	Arguments pair;
	if (!gather(&pair, (PyObject *[]){ key, item }, 2)) return -1;
	Variant replaced = { 0 }; /* held, so that it ends in `clear` and not under the GIL */
	GDExtensionBool found, valid;
	gd.variant_get(&self->variant, pair.pointers[0], &replaced, &found);
	gd.variant_set(&self->variant, pair.pointers[0], pair.pointers[1], &valid);
	clear(&replaced);
	if (!valid) {
		if (found || self->variant.kind == KIND(DICTIONARY))
			PyErr_Format(PyExc_TypeError, "this %T cannot take %.60R at %.60R", self, item, key);
		else PyErr_Format(PyExc_IndexError, "this %T has nothing at %.60R", self, key);
	}
	discard(&pair);
	return valid ? 0 : -1;
}

static int set_item(Value *self, PyObject *key, PyObject *item) {
	NEEDS_ENGINE(-1);
	if (item && !PySlice_Check(key)) return store(self, key, item) ? -1 : changed(self);
	PyObject *done = item ? PyObject_CallMethod((PyObject *)self, "_set_slice", "OO", key, item)
						  : PyObject_CallMethod((PyObject *)self, "_delete", "(O)", key);
	Py_XDECREF(done);
	return done ? changed(self) : -1;
}

static PyObject *get_item(Value *self, PyObject *key) {
	NEEDS_ENGINE(NULL);
	if (PySlice_Check(key)) return PyObject_CallMethod((PyObject *)self, "_slice", "O", key);
	Variant spare = { 0 }, item = { 0 };
	const Variant *place = operand(key, &spare);
	GDExtensionBool valid = false;
	if (place) gd.variant_get(&self->variant, place, &item, &valid);
	clear(&spare);
	if (valid) {
		PyObject *read = take_variant(&item);
		note_source(read, 0, (PyObject *)self, key);
		return read;
	}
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
} Member;

static PyObject *raw_name(PyObject *module, PyObject *text) {
	NEEDS_ENGINE(NULL);
	Variant name = { 0 };
	return to_name(text, &name) ? value_of_type(ValueType, &name) : NULL;
}

static PyObject *new_member(PyTypeObject *type, PyObject *args, PyObject *keywords) {
	PyObject *text, *name;
	if (!PyArg_ParseTuple(args, "U", &text) || !(name = raw_name(NULL, text))) return NULL;
	Member *self = (Member *)type->tp_alloc(type, 0);
	if (self) *self = (Member){ self->ob_base, Py_NewRef(text), (Value *)name };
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
	Variant field;
	GDExtensionBool valid;
	gd.variant_get_named(&((Value *)value)->variant, &self->name->variant.as, &field, &valid);
	if (field.kind == KIND(FLOAT)) return PyFloat_FromDouble(field.as.real);
	PyObject *read = take_variant(&field);
	note_source(read, 0, value, self->text);
	return read;
}

static int set_member(Member *self, PyObject *value, PyObject *field) {
	NEEDS_ENGINE(-1);
	if (!has_fields(self, value)) return -1;
	Variant spare = { 0 };
	const Variant *given = operand(field ? field : Py_None, &spare);
	GDExtensionBool valid = false;
	if (given) gd.variant_set_named(&((Value *)value)->variant, &self->name->variant.as, given, &valid);
	clear(&spare);
	if (given && !valid)
		PyErr_Format(PyExc_TypeError, "%T.%U cannot be %.60R", value, self->text, field ? field : Py_None);
	return valid ? changed((Value *)value) : -1;
}

static PyObject *elements(PyObject *module, PyObject *container) {
	NEEDS_ENGINE(NULL);
	Variant array = { 0 };
	PyObject *list = NULL;
	if (to_variant(container, &array) && to_kind(&array, KIND(ARRAY))) list = PyList_New(0);
	for (int64_t i = 0, size = list ? size_of(&array) : 0; list && i < size; i++) {
		const Variant *place = gd.array_operator_index_const(&array.as, i);
		if (!place) break; /* another thread has shortened it */
		PyObject *item = from_variant(place);
		if (!item || PyList_Append(list, item)) Py_CLEAR(list);
		Py_XDECREF(item);
	}
	clear(&array);
	return list;
}

static PyObject *constant(PyObject *module, PyObject *args) {
	int kind;
	PyObject *text;
	Variant name = { 0 }, value = { 0 };
	NEEDS_ENGINE(NULL);
	if (!PyArg_ParseTuple(args, "iU", &kind, &text) || !to_name(text, &name)) return NULL;
	gd.variant_get_constant_value(kind, &name.as, &value);
	clear(&name);
	return take_variant(&value);
}

/* What the engine makes of a Python value. For a vector, that is a copy. */
static PyObject *crossed(PyObject *module, PyObject *value) {
	NEEDS_ENGINE(NULL);
	Variant variant = { 0 };
	if (to_variant(value, &variant)) return take_variant(&variant);
	clear(&variant);
	return NULL;
}

static PyMethodDef value_functions[] = {
	{ "raw_name", raw_name, METH_O },
	{ "elements", elements, METH_O },
	{ "constant", constant, METH_VARARGS },
	{ "crossed", crossed, METH_O },
	{ NULL },
};

bool add_values(PyObject *module) {
	PyType_Slot value[] = {
		{ Py_tp_new, construct },
		{ Py_tp_dealloc, dealloc },
		{ Py_tp_richcompare, compare },
		{ Py_tp_hash, hash },
		{ Py_tp_str, as_text },
		{ Py_nb_add, add },
		{ Py_nb_subtract, subtract },
		{ Py_nb_multiply, multiply },
		{ Py_nb_true_divide, divide },
		{ Py_nb_remainder, modulo },
		{ Py_nb_negative, negative },
		{ Py_nb_positive, positive },
		{ Py_nb_bool, is_true },
		{ Py_sq_contains, contains },
		{ Py_mp_subscript, get_item },
		{ Py_mp_ass_subscript, set_item },
		{ 0 },
	};
	PyType_Slot member[] = { { Py_tp_new, new_member }, { Py_tp_descr_get, get_member },
		{ Py_tp_descr_set, set_member }, { 0 } };
	PyType_Slot packed[] = { { Py_tp_base, NULL }, { Py_bf_getbuffer, get_buffer },
		{ Py_bf_releasebuffer, release_buffer }, { 0 } };
	kind_attribute = PyUnicode_InternFromString("_kind");
	packed[0].pfunc = ValueType = add_type(module, "fairway_native.Value", sizeof(Value), Py_TPFLAGS_BASETYPE, value);
	return ValueType && add_type(module, "fairway_native.Member", sizeof(Member), Py_TPFLAGS_IMMUTABLETYPE, member) &&
			add_type(module, "fairway_native.Numbers", sizeof(Value) + sizeof(Py_ssize_t), Py_TPFLAGS_BASETYPE,
					packed) &&
			PyModule_AddFunctions(module, value_functions) == 0;
}
