/* The buffer protocol for packed arrays of numbers, so that numpy works on the engine's memory. */
#include "native.h"

typedef struct {
	Value value;
	Py_ssize_t views;
} Numbers;

typedef struct {
	const char *writable, *readable, *format;
	int item_size, columns;
} Layout;

#define LAYOUT(kind, name, ...) \
	[KIND(PACKED_##kind##_ARRAY)] = { "packed_" name "_array_operator_index", \
		"packed_" name "_array_operator_index_const", __VA_ARGS__ }
static const Layout layouts[KINDS] = {
	LAYOUT(BYTE, "byte", "B", 1, 1),
	LAYOUT(INT32, "int32", "i", 4, 1),
	LAYOUT(INT64, "int64", "q", 8, 1),
	LAYOUT(FLOAT32, "float32", "f", 4, 1),
	LAYOUT(FLOAT64, "float64", "d", 8, 1),
	LAYOUT(VECTOR2, "vector2", "f", 4, 2),
	LAYOUT(VECTOR3, "vector3", "f", 4, 3),
	LAYOUT(VECTOR4, "vector4", "f", 4, 4),
	LAYOUT(COLOR, "color", "f", 4, 4),
};

/* `share` is a copy-on-write share of the memory. Whatever happens to the array, the view stays valid. */
typedef struct {
	Variant share;
	Py_ssize_t shape[2], strides[2];
} View;

int get_buffer(PyObject *any, Py_buffer *out, int flags) {
	NEEDS_ENGINE(-1);
	Numbers *self = (Numbers *)any;
	Variant *array = &self->value.variant;
	const Layout *layout = &layouts[array->kind];
	View *view = layout->format ? PyMem_Calloc(1, sizeof(View)) : NULL;
	if (!view) {
		PyErr_Format(PyExc_BufferError, "this %T has no buffer", any);
		return -1;
	}
	/* The first view takes the memory for this array alone; later ones must not part it from the first. */
	void *(*element)(void *, int64_t) = (void *)gd.find(self->views++ ? layout->readable : layout->writable);
	int64_t size = size_of(array);
	void *start = size ? element(gd.inside[array->kind](array), 0) : view;
	gd.box[array->kind](&view->share, gd.inside[array->kind](array));
	Py_ssize_t row = layout->item_size * layout->columns;
	*view = (View){ view->share, { size, layout->columns }, { row, layout->item_size } };
	bool shaped = (flags & PyBUF_ND) == PyBUF_ND;
	*out = (Py_buffer){
		.buf = start,
		.obj = Py_NewRef(any),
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

void release_buffer(PyObject *any, Py_buffer *buffer) {
	View *view = buffer->internal;
	((Numbers *)any)->views--;
	if (stage != CLOSED) clear(&view->share);
	PyMem_Free(view);
}
