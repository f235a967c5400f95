/* Python values to and from Variants. */
#include "native.h"

#define MAX_DEPTH 64

PyTypeObject *StringNameType;
static Variant resize_name;
static GDExtensionPtrBuiltInMethod sizes[KINDS];

static bool convert(PyObject *value, Variant *out, int depth);

static bool refuse(const char *why) {
	PyErr_SetString(ConversionError, why);
	return false;
}

static bool to_string(PyObject *text, Variant *out) {
	Py_ssize_t length = PyUnicode_GET_LENGTH(text);
	if (PyUnicode_FindChar(text, 0, 0, length, 1) >= 0) return refuse("Godot's text cannot hold a NUL; pass bytes");
	if (PyUnicode_KIND(text) == PyUnicode_1BYTE_KIND) {
		gd.string_new_with_latin1_chars_and_len(&out->as, PyUnicode_DATA(text), length);
	} else {
		Py_UCS4 *letters = PyUnicode_AsUCS4Copy(text);
		if (!letters) return false;
		bool whole = true;
		for (Py_ssize_t i = 0; i < length; i++) whole &= !Py_UNICODE_IS_SURROGATE(letters[i]);
		if (whole) gd.string_new_with_utf32_chars_and_len(&out->as, letters, length);
		PyMem_Free(letters);
		if (!whole) return refuse("Godot's text cannot hold a lone surrogate; pass bytes");
	}
	out->kind = KIND(STRING);
	return true;
}

bool to_name(PyObject *text, Variant *out) {
	if (!PyUnicode_Check(text)) return refuse("a name must be a str");
	return to_string(text, out) && to_kind(out, KIND(STRING_NAME));
}

/* Converts in place, as an assignment in GDScript would. A nil is a good enough Object. */
bool to_kind(Variant *variant, int kind) {
	if (variant->kind == kind || kind == KIND(NIL) || (kind == KIND(OBJECT) && !variant->kind)) return true;
	Variant converted = { 0 };
	GDExtensionCallError error = { 0 };
	const void *argument = variant;
	gd.variant_construct(kind, &converted, &argument, 1, &error);
	if (error.error) {
		PyErr_Format(ConversionError, "a %U cannot become a %U", kind_name(variant->kind), kind_name(kind));
		return false;
	}
	clear(variant);
	*variant = converted;
	return true;
}

void construct_sized(Variant *out, int kind, int64_t size) {
	GDExtensionCallError error;
	Variant count = { KIND(INT), { .integer = size } }, ignored = { 0 };
	const void *argument = &count;
	gd.variant_construct(kind, out, NULL, 0, &error);
	if (size) gd.variant_call(out, &resize_name.as, &argument, 1, &ignored, &error);
}

int64_t size_of(const Variant *container) {
	int64_t size = 0;
	if (sizes[container->kind]) sizes[container->kind](gd.inside[container->kind]((void *)container), NULL, &size, 0);
	return size;
}

/* The engine would turn any other item into a zero, without a word. */
bool items_fit(const Variant *array, int packed_kind) {
	static const int item_kinds[KINDS] = {
		[KIND(PACKED_BYTE_ARRAY)] = KIND(INT),
		[KIND(PACKED_INT32_ARRAY)] = KIND(INT),
		[KIND(PACKED_INT64_ARRAY)] = KIND(INT),
		[KIND(PACKED_FLOAT32_ARRAY)] = KIND(FLOAT),
		[KIND(PACKED_FLOAT64_ARRAY)] = KIND(FLOAT),
		[KIND(PACKED_STRING_ARRAY)] = KIND(STRING),
		[KIND(PACKED_COLOR_ARRAY)] = KIND(COLOR),
		[KIND(PACKED_VECTOR2_ARRAY)] = KIND(VECTOR2),
		[KIND(PACKED_VECTOR3_ARRAY)] = KIND(VECTOR3),
		[KIND(PACKED_VECTOR4_ARRAY)] = KIND(VECTOR4),
	};
	int wanted = item_kinds[packed_kind];
	if (!wanted || array->kind != KIND(ARRAY)) return true;
	for (int64_t i = size_of(array); i--;) {
		const Variant *item = gd.array_operator_index_const(&array->as, i);
		if (item && item->kind != wanted && !gd.variant_can_convert_strict(item->kind, wanted)) return false;
	}
	return true;
}

static bool to_array(PyObject *sequence, Variant *out, int depth) {
	PyObject *items = PySequence_Tuple(sequence); /* converting an item can run code that changes a list */
	if (!items) return false;
	construct_sized(out, KIND(ARRAY), PyTuple_GET_SIZE(items));
	bool done = true;
	for (Py_ssize_t i = 0; done && i < PyTuple_GET_SIZE(items); i++)
		done = convert(PyTuple_GET_ITEM(items, i), gd.array_operator_index(&out->as, i), depth + 1);
	Py_DECREF(items);
	return done;
}

static bool to_dictionary(PyObject *dict, Variant *out, int depth) {
	construct_sized(out, KIND(DICTIONARY), 0);
	PyObject *key, *item;
	bool done = true;
	for (Py_ssize_t place = 0; done && PyDict_Next(dict, &place, &key, &item);) {
		Variant converted = { 0 };
		Py_INCREF(key);
		Py_INCREF(item);
		if ((done = convert(key, &converted, depth + 1))) {
			Variant *entry = gd.dictionary_operator_index(&out->as, &converted);
			clear(entry);
			done = convert(item, entry, depth + 1);
		}
		clear(&converted);
		Py_DECREF(key);
		Py_DECREF(item);
	}
	return done;
}

static bool to_integer(PyObject *value, Variant *out) {
	int overflow;
	out->as.integer = PyLong_AsLongLongAndOverflow(value, &overflow);
	out->kind = KIND(INT);
	return !overflow || refuse("an int must fit in 64 bits to cross to Godot");
}

/* `out` may be the engine's own Variant, which is smaller than ours: it is written field by field. */
static bool convert(PyObject *value, Variant *out, int depth) {
	if (PyFloat_CheckExact(value)) {
		out->kind = KIND(FLOAT);
		out->as.real = PyFloat_AS_DOUBLE(value);
	} else if (PyBool_Check(value)) {
		out->kind = KIND(BOOL);
		out->as.integer = 0;
		out->as.flag = value == Py_True;
	} else if (PyLong_Check(value)) {
		return to_integer(value, out);
	} else if (value == Py_None) {
		return true;
	} else if (PyUnicode_Check(value)) {
		Variant text = { 0 };
		if (!(Py_IS_TYPE(value, StringNameType) ? to_name : to_string)(value, &text)) return false;
		out->kind = text.kind;
		out->as.integer = text.as.integer; /* either is one pointer */
	} else if (is_value(value)) {
		const Variant *variant = &((Value *)value)->variant;
		if (is_viewed(variant)) copy_apart(variant, out);
		else gd.variant_new_copy(out, variant);
	} else if (PyObject_TypeCheck(value, ObjectType)) {
		void *pointer = live_pointer((Object *)value);
		if (pointer) gd.box[KIND(OBJECT)](out, &pointer);
	} else if (depth > MAX_DEPTH) {
		return refuse("a value is nested too deeply, or contains itself");
	} else if (PyDict_CheckExact(value)) {
		return to_dictionary(value, out, depth);
	} else if (PyList_Check(value) || PyTuple_Check(value)) {
		return to_array(value, out, depth);
	} else if (PyBytes_Check(value)) {
		Py_ssize_t size = PyBytes_GET_SIZE(value);
		construct_sized(out, KIND(PACKED_BYTE_ARRAY), size);
		if (size_of(out) != size) return PyErr_NoMemory();
		if (size) memcpy(place_to_write(out, 0), PyBytes_AS_STRING(value), size);
	} else {
		PyObject *simpler = HOOK("simplified", "(O)", value);
		bool done = simpler && convert(simpler, out, depth + !PyDict_CheckExact(simpler));
		Py_XDECREF(simpler);
		return done;
	}
	return true;
}

bool to_variant(PyObject *value, Variant *out) { return convert(value, out, 0); }

PyObject *from_string(const void *string) {
	int64_t length = gd.string_to_utf32_chars(string, NULL, 0);
	if (!length) return PyUnicode_New(0, 0);
	return PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, gd.string_operator_index_const(string, 0), length);
}

PyObject *from_name(const void *string_name) {
	Variant name = { 0 }, text = { KIND(STRING) };
	gd.box[KIND(STRING_NAME)](&name, (void *)string_name);
	gd.variant_stringify(&name, &text.as);
	clear(&name);
	return take_variant(&text);
}

/* A borrowed reference. */
PyObject *kind_name(int kind) {
	static PyObject *names[KINDS];
	if (!names[kind]) {
		Variant text = { KIND(STRING) };
		gd.variant_get_type_name(kind, &text.as);
		names[kind] = take_variant(&text);
	}
	return names[kind];
}

PyObject *from_variant(const Variant *variant) {
	switch (variant->kind) {
		case KIND(NIL): Py_RETURN_NONE;
		case KIND(BOOL): return PyBool_FromLong(variant->as.flag);
		case KIND(INT): return PyLong_FromLongLong(variant->as.integer);
		case KIND(FLOAT): return PyFloat_FromDouble(variant->as.real);
		case KIND(STRING): return from_string(&variant->as);
		case KIND(STRING_NAME): return PyObject_CallFunction((PyObject *)StringNameType, "N", from_name(&variant->as));
		case KIND(OBJECT): return wrap(variant->as.object.id);
	}
	if (variant->kind >= KINDS) return PyErr_Format(ConversionError, "a type of this Godot is newer than Fairway");
	Variant copy;
	gd.variant_new_copy(&copy, variant);
	return value_taking(&copy);
}

/* `from_variant` for one that the caller is done with. */
PyObject *take_variant(Variant *variant) {
	int kind = variant->kind;
	if (kind > KIND(STRING) && kind < KINDS && kind != KIND(STRING_NAME) && kind != KIND(OBJECT))
		return value_taking(variant);
	PyObject *value = from_variant(variant);
	clear(variant);
	return value;
}

/* Replaces the live bare value in which a typed call expects its result. */
void replace_bare(int kind, void *bare, Variant *value) {
	if (kind == KIND(NIL)) {
		clear(bare);
		gd.variant_new_copy(bare, value);
	} else if (kind == KIND(OBJECT)) {
		void *pointer = value->kind ? gd.object_get_instance_from_id(value->as.object.id) : NULL;
		/* The caller releases a RefCounted, so it must be given a reference of its own. */
		if (pointer && is_counted(value->as.object.id)) gd.ref_set_object(bare, pointer);
		else *(void **)bare = pointer;
	} else {
		GDExtensionPtrDestructor destroy = owns_memory(kind) ? gd.variant_get_ptr_destructor(kind) : NULL;
		if (destroy) destroy(bare);
		gd.unbox[kind](bare, value);
	}
}

static bool name_of(const char *text, Variant *out) {
	gd.string_new_with_latin1_chars_and_len(&out->as, text, strlen(text));
	out->kind = KIND(STRING);
	return to_kind(out, KIND(STRING_NAME));
}

/* A method's hash stands for its signature, and Godot keeps answering to released ones. */
GDExtensionPtrBuiltInMethod built_in_method(int kind, const char *text, int64_t hash) {
	Variant name = { 0 };
	GDExtensionPtrBuiltInMethod found =
			name_of(text, &name) ? gd.variant_get_ptr_builtin_method(kind, &name.as, hash) : NULL;
	clear(&name);
	if (!found) PyErr_Format(PyExc_RuntimeError, "this Godot has no %U.%s", kind_name(kind), text);
	return found;
}

bool start_conversions(void) {
	for (int kind = KIND(DICTIONARY); kind < KINDS; kind++)
		if (!(sizes[kind] = built_in_method(kind, "size", 3173160232))) return false;
	StringNameType = (PyTypeObject *)PyObject_GetAttrString(hooks, "StringName");
	return StringNameType && name_of("resize", &resize_name);
}

void stop_conversions(void) { clear(&resize_name); }
