/* Built-in types. Each is a Variant, and the engine does its arithmetic. */
#include "native.h"

#define MAX_SPARE 256
#define MAX_CACHED_TEXTS 2048

PyTypeObject *ValueType;
static PyTypeObject *types[KINDS];
static PyObject *kind_attribute;
static PyObject *cached_names, *cached_paths; /* str -> Value */
static Value *owners;
static Value *spare_values; /* freed ones, linked by `next`: arithmetic makes and drops one at each step */
static int spare_count;

static void dealloc(Value *self);

/* A class made by `class` has a deallocator of Python's, and other memory. */
static bool is_recycled(PyTypeObject *type) { return type->tp_dealloc == (destructor)dealloc; }

static Value *allocate(PyTypeObject *type) {
	Value *self = spare_values;
	if (!self || !is_recycled(type)) return (Value *)type->tp_alloc(type, 0);
	spare_values = self->next;
	spare_count--;
	self->previous = self->next = NULL;
	return (Value *)PyObject_Init((PyObject *)self, type);
}

/* Takes `variant`, and leaves it nil. */
static PyObject *value_of_type(PyTypeObject *type, Variant *variant) {
	Value *self = type ? allocate(type) : NULL;
	if (!self) {
		clear(variant);
		return NULL;
	}
	self->variant = *variant;
	variant->kind = KIND(NIL);
	if (owns_memory(self->variant.kind)) {
		if (open_views) part_from_views(&self->variant);
		if ((self->next = owners)) owners->previous = self;
		owners = self;
	}
	return (PyObject *)self;
}

/* A borrowed reference. */
static PyTypeObject *class_of(int kind) {
	if (!types[kind]) types[kind] = (PyTypeObject *)HOOK("value_type", "i", kind);
	return types[kind];
}

PyObject *value_taking(Variant *variant) { return value_of_type(class_of(variant->kind), variant); }

/* Of a flat kind, for the engine to write into. */
Value *blank_value(int kind) {
	Value *self = class_of(kind) ? allocate(types[kind]) : NULL;
	if (self) self->variant.kind = kind;
	return self;
}

/* A new reference to the text as a StringName or a NodePath. The engine is slow to parse either. */
Value *cached_text(PyObject *text, int kind) {
	PyObject *cache = kind == KIND(NODE_PATH) ? cached_paths : cached_names, *found;
	if (PyDict_GetItemRef(cache, text, &found)) return (Value *)found;
	Variant variant = { 0 };
	if (to_variant(text, &variant) && (variant.kind == kind || to_kind(&variant, KIND(STRING))) &&
			to_kind(&variant, kind))
		found = value_of_type(ValueType, &variant);
	clear(&variant);
	if (PyDict_GET_SIZE(cache) >= MAX_CACHED_TEXTS) PyDict_Clear(cache);
	if (found && PyDict_SetItem(cache, text, found)) Py_CLEAR(found);
	return (Value *)found;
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
	Py_CLEAR(self->source);
	Py_CLEAR(self->source_key);
	if (spare_count < MAX_SPARE && is_recycled(type)) {
		self->next = spare_values;
		spare_values = self;
		spare_count++;
	} else {
		type->tp_free(self);
	}
	Py_DECREF(type);
}

/* Such as `Vector2(1, 2)`, for which the engine would search its constructors. Null if it is no such case. */
static GDExtensionPtrConstructor from_numbers(int kind, Py_ssize_t count) {
	static const char indices[KINDS][5] = {
		[KIND(VECTOR2)][2] = 3,
		[KIND(VECTOR2I)][2] = 3,
		[KIND(VECTOR3)][3] = 3,
		[KIND(VECTOR3I)][3] = 3,
		[KIND(COLOR)] = { [3] = 3, [4] = 4 },
	};
	return count < 5 && indices[kind][count] ? gd.variant_get_ptr_constructor(kind, indices[kind][count]) : NULL;
}

static bool construct_from_numbers(int kind, PyObject *const *given, Py_ssize_t count, Variant *out) {
	GDExtensionPtrConstructor constructor = from_numbers(kind, count);
	Variant numbers[4];
	const void *pointers[4];
	for (Py_ssize_t i = 0; constructor && i < count; i++) {
		if (!to_exact_number(given[i], is_of_integers(kind) ? KIND(INT) : KIND(FLOAT), &numbers[i])) return false;
		pointers[i] = &numbers[i].as;
	}
	if (!constructor) return false;
	constructor(&out->as, pointers);
	out->kind = kind;
	return true;
}

static PyObject *construct(PyTypeObject *type, PyObject *const *given, Py_ssize_t count) {
	NEEDS_ENGINE(NULL);
	PyObject *number = _PyType_Lookup(type, kind_attribute);
	int64_t kind = number && is_small_int(number) ? small_int(number) : 0;
	if (kind <= KIND(FLOAT) || kind >= KINDS || kind == KIND(OBJECT))
		return PyErr_Format(PyExc_TypeError, "%N is not one of Godot's types", type);
	Variant made = { 0 };
	if (construct_from_numbers(kind, given, count, &made)) return value_of_type(type, &made);
	Arguments arguments;
	if (!gather(&arguments, given, count)) return NULL;
	GDExtensionCallError error = { 0 };
	if (count && !items_fit(arguments.pointers[0], kind)) error.error = GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT;
	else gd.variant_construct(kind, &made, arguments.pointers, count, &error);
	discard(&arguments);
	if (!error.error) return value_of_type(type, &made);
	PyObject *shown = tuple_of(given, count);
	if (shown) PyErr_Format(PyExc_TypeError, "%U() cannot be made from %.200R", kind_name(kind), shown);
	Py_XDECREF(shown);
	return NULL;
}

static PyObject *new_value(PyTypeObject *type, PyObject *args, PyObject *keywords) {
	if (keywords && PyDict_GET_SIZE(keywords)) return HOOK("construct_by_keyword", "OOO", type, args, keywords);
	return construct(type, &PyTuple_GET_ITEM(args, 0), PyTuple_GET_SIZE(args));
}

/* Calling the class itself, without the detour through `__new__` and `__init__`. */
static PyObject *call_class(PyObject *type, PyObject *const *given, size_t flags, PyObject *keywords) {
	if (!keywords) return construct((PyTypeObject *)type, given, PyVectorcall_NARGS(flags));
	PyObject *by_new = PyObject_GetAttrString((PyObject *)&PyType_Type, "__call__");
	if (by_new) Py_SETREF(by_new, PyMethod_New(by_new, type));
	if (by_new) Py_SETREF(by_new, PyObject_Vectorcall(by_new, given, flags, keywords));
	return by_new;
}

/* What the engine does for an operator between two kinds, once it has been seen to give a flat value. */
typedef struct {
	GDExtensionPtrOperatorEvaluator evaluate;
	int result_kind;
} Shortcut;
static Shortcut shortcuts[4][KIND(COLOR) + 1][KIND(COLOR) + 1]; /* for + - * / */

/* Null if there can be none. Only the slower way notices an integer's division by zero. */
static Shortcut *shortcut_for(GDExtensionVariantOperator operation, int left, int right) {
	unsigned place = operation - GDEXTENSION_VARIANT_OP_ADD;
	if (place >= 4 || left > KIND(COLOR) || right > KIND(COLOR)) return NULL;
	return operation == GDEXTENSION_VARIANT_OP_DIVIDE && is_of_integers(left) ? NULL : &shortcuts[place][left][right];
}

static inline PyObject *evaluate(GDExtensionVariantOperator operation, PyObject *left, PyObject *right) {
	NEEDS_ENGINE(NULL);
	Variant spares[2], result;
	spares[0].kind = spares[1].kind = result.kind = KIND(NIL);
	const Variant *a = operand(left, &spares[0]), *b = a ? operand(right, &spares[1]) : NULL;
	Shortcut *shortcut = b ? shortcut_for(operation, a->kind, b->kind) : NULL;
	if (shortcut && shortcut->evaluate) {
		Value *made = blank_value(shortcut->result_kind);
		if (made) shortcut->evaluate(inside(a), inside(b), &made->variant.as);
		return (PyObject *)made;
	}
	GDExtensionBool valid = false;
	if (b) gd.variant_evaluate(operation, a, b, &result, &valid);
	if (shortcut && valid && is_flat(result.kind))
		*shortcut = (Shortcut){ gd.variant_get_ptr_operator_evaluator(operation, a->kind, b->kind), result.kind };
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

PyObject *raw_name(PyObject *module, PyObject *text) {
	NEEDS_ENGINE(NULL);
	Variant name = { 0 };
	return to_name(text, &name) ? value_of_type(ValueType, &name) : NULL;
}

/* value_class(name, kind, bases): one whose instances are quick to make, and are not searched for cycles. */
static PyObject *make_class(PyObject *module, PyObject *args) {
	const char *name;
	int kind;
	PyObject *bases;
	if (!PyArg_ParseTuple(args, "siO!", &name, &kind, &PyTuple_Type, &bases)) return NULL;
	PyType_Slot slots[] = {
		{ Py_tp_dealloc, dealloc },
		{ Py_tp_vectorcall, call_class },
		{ kind == KIND(CALLABLE) ? Py_tp_call : 0, call_callable },
		{ 0 },
	};
	return PyType_FromSpecWithBases(&(PyType_Spec){ name, sizeof(Value), 0, Py_TPFLAGS_BASETYPE, slots }, bases);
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
	{ "value_class", make_class, METH_VARARGS },
	{ "constant", constant, METH_VARARGS },
	{ "crossed", crossed, METH_O },
	{ NULL },
};

bool add_values(PyObject *module) {
	static PyMethodDef methods[] = { { "_iterate", (PyCFunction)iterate, METH_NOARGS }, { NULL } };
	PyType_Slot value[] = {
		{ Py_tp_new, new_value },
		{ Py_tp_methods, methods },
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
	kind_attribute = PyUnicode_InternFromString("_kind");
	cached_names = PyDict_New();
	cached_paths = PyDict_New();
	ValueType = add_type(module, "fairway_native.Value", sizeof(Value), Py_TPFLAGS_BASETYPE, value);
	return kind_attribute && cached_names && cached_paths && ValueType &&
			PyModule_AddFunctions(module, value_functions) == 0;
}
