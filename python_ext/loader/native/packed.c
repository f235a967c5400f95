/* Packed arrays of numbers: their items, filling one from a buffer, and views of their memory.
 *
 * The engine copies such an array by sharing its memory until one side is written to, and a write
 * through a view goes unnoticed. So no array but the view's own may come by that memory. */
#include "native.h"

typedef struct {
	const char *name, *format;
	int item_size, columns;
	void *(*writable)(void *array, int64_t index); /* takes the memory for this array alone */
	void *(*readable)(void *array, int64_t index); /* both give null past the end */
} Layout;

static Layout layouts[KINDS] = {
	[KIND(PACKED_BYTE_ARRAY)] = { "byte", "B", 1, 1 },
	[KIND(PACKED_INT32_ARRAY)] = { "int32", "i", 4, 1 },
	[KIND(PACKED_INT64_ARRAY)] = { "int64", "q", 8, 1 },
	[KIND(PACKED_FLOAT32_ARRAY)] = { "float32", "f", 4, 1 },
	[KIND(PACKED_FLOAT64_ARRAY)] = { "float64", "d", 8, 1 },
	[KIND(PACKED_VECTOR2_ARRAY)] = { "vector2", "f", 4, 2 },
	[KIND(PACKED_VECTOR3_ARRAY)] = { "vector3", "f", 4, 3 },
	[KIND(PACKED_VECTOR4_ARRAY)] = { "vector4", "f", 4, 4 },
	[KIND(PACKED_COLOR_ARRAY)] = { "color", "f", 4, 4 },
};

struct View {
	void *array, *start; /* the bare array, which the buffer's `obj` keeps, and its memory */
	Variant share; /* of that memory, so that the view stays valid whatever happens to the array */
	Py_ssize_t shape[2], strides[2];
	struct View *older;
};
View *open_views;

void start_packed_arrays(void) {
	for (Layout *layout = layouts; layout < layouts + KINDS; layout++) {
		char name[64];
		if (!layout->name) continue;
		PyOS_snprintf(name, sizeof name, "packed_%s_array_operator_index", layout->name);
		layout->writable = (void *)gd.find(name);
		PyOS_snprintf(name, sizeof name, "packed_%s_array_operator_index_const", layout->name);
		layout->readable = (void *)gd.find(name);
	}
}

static void *bare(const Variant *array) { return gd.inside[array->kind]((void *)array); }

View *view_of_memory(const Variant *array) {
	const Layout *layout = &layouts[array->kind];
	void *start = layout->name ? layout->readable(bare(array), 0) : NULL;
	View *view = start ? open_views : NULL;
	while (view && view->start != start) view = view->older;
	return view;
}

/* Where to write an item. An array and its views keep one memory between them. */
void *place_to_write(Variant *array, int64_t index) {
	const Layout *layout = &layouts[array->kind];
	View *view = open_views ? view_of_memory(array) : NULL;
	return (view && view->array == bare(array) ? layout->readable : layout->writable)(bare(array), index);
}

/* For an array that the engine has just made, perhaps from one with a view. */
void part_from_views(Variant *array) {
	if (view_of_memory(array)) place_to_write(array, 0);
}

/* Fills the nil `out`. */
void copy_apart(const Variant *array, Variant *out) {
	gd.box[array->kind](out, bare(array));
	place_to_write(out, 0);
}

/* The engine moves an array to change it. Unless its size has changed, it goes back to its views. */
void rejoin_views(Variant *array) {
	const Layout *layout = &layouts[array->kind];
	View *view = layout->name ? open_views : NULL;
	while (view && view->array != bare(array)) view = view->older;
	void *start = view ? layout->readable(view->array, 0) : NULL;
	if (!start || start == view->start || size_of(array) != view->shape[0]) return;
	memcpy(view->start, start, view->shape[0] * view->strides[0]);
	replace_bare(array->kind, view->array, &view->share);
}

static int get_buffer(Value *self, Py_buffer *out, int flags) {
	NEEDS_ENGINE(-1);
	Variant *array = &self->variant;
	const Layout *layout = &layouts[array->kind];
	View *view = layout->name ? PyMem_Calloc(1, sizeof(View)) : NULL;
	if (!view) {
		PyErr_Format(PyExc_BufferError, "this %T has no buffer", self);
		return -1;
	}
	rejoin_views(array);
	Py_ssize_t size = size_of(array), row = layout->item_size * layout->columns;
	*view = (View){ bare(array), place_to_write(array, 0), { 0 }, { size, layout->columns }, { row, layout->item_size },
		open_views };
	gd.box[array->kind](&view->share, view->array);
	open_views = view;
	bool shaped = (flags & PyBUF_ND) == PyBUF_ND;
	*out = (Py_buffer){
		.buf = size ? view->start : view,
		.obj = Py_NewRef(self),
		.len = size * row,
		.itemsize = layout->item_size,
		.ndim = shaped && layout->columns > 1 ? 2 : 1,
		.format = flags & PyBUF_FORMAT ? (char *)layout->format : NULL,
		.shape = shaped ? view->shape : NULL,
		.strides = (flags & PyBUF_STRIDES) == PyBUF_STRIDES ? view->strides : NULL,
		.internal = view,
	};
	return 0;
}

static void release_buffer(PyObject *self, Py_buffer *buffer) {
	View *view = buffer->internal, **link = &open_views;
	while (*link != view) link = &(*link)->older;
	*link = view->older;
	if (stage != CLOSED) clear(&view->share);
	PyMem_Free(view);
}

/* A plain index into an array of single numbers, or else -1. The engine sees to everything else. */
static int64_t plain_index(Value *self, PyObject *key) {
	return stage == OPEN && layouts[self->variant.kind].columns == 1 && is_small_int(key) ? small_int(key) : -1;
}

static PyObject *get_number(Value *self, PyObject *key) {
	const Layout *layout = &layouts[self->variant.kind];
	int64_t index = plain_index(self, key);
	const void *place = index < 0 ? NULL : layout->readable(bare(&self->variant), index);
	switch (place ? *layout->format : 0) {
		case 'B': return PyLong_FromLong(*(const uint8_t *)place);
		case 'i': return PyLong_FromLong(*(const int32_t *)place);
		case 'q': return PyLong_FromLongLong(*(const int64_t *)place);
		case 'f': return PyFloat_FromDouble(*(const float *)place);
		case 'd': return PyFloat_FromDouble(*(const double *)place);
		default: return get_item(self, key);
	}
}

static int set_number(Value *self, PyObject *key, PyObject *item) {
	int64_t index = item ? plain_index(self, key) : -1;
	char format = index < 0 ? 0 : *layouts[self->variant.kind].format;
	bool fits = format && (format == 'f' || format == 'd' ? PyFloat_CheckExact(item) : is_small_int(item));
	void *place = fits ? place_to_write(&self->variant, index) : NULL;
	switch (place ? format : 0) {
		case 'B': *(uint8_t *)place = small_int(item); break;
		case 'i': *(int32_t *)place = small_int(item); break;
		case 'q': *(int64_t *)place = small_int(item); break;
		case 'f': *(float *)place = PyFloat_AS_DOUBLE(item); break;
		case 'd': *(double *)place = PyFloat_AS_DOUBLE(item); break;
		default: return set_item(self, key, item);
	}
	return write_back(self);
}

/* The `struct` module's letter for a buffer's items, or 0 if they are not plain numbers. */
static char format_of(const Py_buffer *buffer) {
	if (!buffer->format) return 'B';
	const char *format = buffer->format + (*buffer->format == '@' || *buffer->format == '=' || *buffer->format == '<');
	if (!*format || format[1]) return 0;
	if (*format == 'l') return buffer->itemsize == 8 ? 'q' : 'i';
	if (*format == 'L') return buffer->itemsize == 8 ? 'Q' : 'I';
	return strchr("bBhHiIqQfd", *format) ? *format : 0;
}

/* A run of numbers, `step` items apart. */
typedef struct {
	char format, *start;
	Py_ssize_t step;
} Run;

/* Converts as the engine does: a fraction is cut off, and an integer that is too large wraps round.
 * It is inlined so that steps of one become vector instructions. */
__attribute__((always_inline)) static inline void convert_run(Run from, Run to, Py_ssize_t count) {
#define LOOP(From, Between, To) \
	for (Py_ssize_t i = 0; i < count; i++) \
		((To *)to.start)[i * to.step] = (Between)((From *)from.start)[i * from.step]; \
	return
#define FROM(letter, From) \
	case letter: \
		switch (to.format) { \
			case 'B': LOOP(From, int64_t, uint8_t); \
			case 'i': LOOP(From, int64_t, int32_t); \
			case 'q': LOOP(From, int64_t, int64_t); \
			case 'f': LOOP(From, From, float); \
			default: LOOP(From, From, double); \
		}
	switch (from.format) {
		FROM('b', int8_t)
		FROM('B', uint8_t)
		FROM('h', int16_t)
		FROM('H', uint16_t)
		FROM('i', int32_t)
		FROM('I', uint32_t)
		FROM('q', int64_t)
		FROM('Q', uint64_t)
		FROM('f', float)
		FROM('d', double)
	}
}

static void copy_numbers(Py_buffer *source, char *start, const Layout *layout) {
	Py_ssize_t rows = source->shape[0], size = layout->item_size;
	Run from = { format_of(source), source->buf, 1 }, to = { *layout->format, start, 1 };
	if (!PyBuffer_IsContiguous(source, 'C')) {
		from.step = source->strides[0] / source->itemsize;
		to.step = layout->columns;
		for (int column = 0; column < layout->columns; column++) {
			convert_run(from, to, rows);
			from.start += source->strides[source->ndim - 1];
			to.start += size;
		}
	} else if (from.format == to.format) {
		memcpy(start, source->buf, source->len);
	} else {
		convert_run(from, to, rows * layout->columns);
	}
}

/* Fills the nil `out`, if `source` is a buffer of numbers in the shape of that kind. Raises nothing. */
bool pack_numbers(PyObject *source, int kind, Variant *out) {
	const Layout *layout = &layouts[kind];
	Py_buffer buffer;
	if (!layout->name || !PyObject_CheckBuffer(source)) return false;
	if (PyObject_GetBuffer(source, &buffer, PyBUF_RECORDS_RO)) {
		PyErr_Clear();
		return false;
	}
	bool suits = format_of(&buffer) &&
			(layout->columns == 1 ? buffer.ndim == 1 : buffer.ndim == 2 && buffer.shape[1] == layout->columns);
	suits = suits && (!buffer.strides || buffer.strides[0] % buffer.itemsize == 0);
	if (suits) construct_sized(out, kind, buffer.shape[0]);
	suits = suits && size_of(out) == buffer.shape[0];
	if (suits && buffer.shape[0]) copy_numbers(&buffer, place_to_write(out, 0), layout);
	if (!suits) clear(out);
	PyBuffer_Release(&buffer);
	return suits;
}

/* Whether the new, empty array could be filled from this buffer. */
static PyObject *fill(Value *self, PyObject *source) {
	NEEDS_ENGINE(NULL);
	Variant packed = { 0 };
	if (!pack_numbers(source, self->variant.kind, &packed)) Py_RETURN_FALSE;
	replace_bare(packed.kind, bare(&self->variant), &packed);
	clear(&packed);
	Py_RETURN_TRUE;
}

bool add_packed_arrays(PyObject *module) {
	static PyMethodDef methods[] = { { "_fill_from", (PyCFunction)fill, METH_O }, { NULL } };
	PyType_Slot slots[] = {
		{ Py_tp_base, ValueType },
		{ Py_tp_methods, methods },
		{ Py_mp_subscript, get_number },
		{ Py_mp_ass_subscript, set_number },
		{ Py_bf_getbuffer, get_buffer },
		{ Py_bf_releasebuffer, release_buffer },
		{ 0 },
	};
	return add_type(module, "fairway_native.Numbers", sizeof(Value), Py_TPFLAGS_BASETYPE, slots);
}
