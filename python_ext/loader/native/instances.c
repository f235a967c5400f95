/* What the engine does to an instance without telling it: attaching a script, and changing the
 * lists that it was lent. godot._classes.overrides and godot._classes.loans act on each. */
#include "native.h"

static const void *get_script, *is_inside_tree;

/* A node in the tree logs an error if another thread asks. */
static bool may_ask(Object *self) {
	if (!self->class->is_node || on_main_thread()) return true;
	GDExtensionBool inside = true;
	gd.object_method_bind_ptrcall(is_inside_tree, self->pointer, NULL, &inside);
	return !inside;
}

/* With the GIL or without. */
uint64_t script_of(Object *self) {
	if (!may_ask(self)) return self->script_id;
	Variant script;
	script.kind = KIND(NIL);
	gd.object_method_bind_ptrcall(get_script, self->pointer, NULL, &script);
	if (!script.kind) return 0;
	uint64_t id = script.as.object.id;
	gd.variant_destroy(&script); /* never the last reference, since the object has one */
	return id;
}

static void finish(PyObject *result, Object *self) {
	if (!result) PyErr_WriteUnraisable((PyObject *)self);
	Py_XDECREF(result);
}

void notice_script(Object *self) {
	if (!self->class || !self->class->is_registered || !self->pointer) return;
	uint64_t id = script_of(self);
	if (id == self->script_id) return;
	self->script_id = id;
	PyObject *raised = PyErr_GetRaisedException();
	finish(HOOK("follow_script", "O", self), self);
	PyErr_SetRaisedException(raised);
}

void settle_loans(Object *self, bool may_end) { finish(HOOK("settle_loans", "Oi", self, may_end), self); }

static PyObject *look_for_script(PyObject *module, PyObject *args) {
	Object *self;
	NEEDS_ENGINE(NULL);
	if (!PyArg_ParseTuple(args, "O!", ObjectType, &self)) return NULL;
	notice_script(self);
	Py_RETURN_NONE;
}

static PyObject *script_has_method(PyObject *module, PyObject *args) {
	Object *self;
	PyObject *text;
	Variant name = { 0 };
	NEEDS_ENGINE(NULL);
	if (!PyArg_ParseTuple(args, "O!U", ObjectType, &self, &text) || !to_name(text, &name)) return NULL;
	void *pointer = live_pointer(self);
	bool found = pointer && gd.object_has_script_method(pointer, &name.as);
	clear(&name);
	return PyBool_FromLong(found);
}

static PyObject *note_loans(PyObject *module, PyObject *args) {
	Object *self;
	int has_loans;
	if (!PyArg_ParseTuple(args, "O!p", ObjectType, &self, &has_loans)) return NULL;
	self->has_loans = has_loans;
	Py_RETURN_NONE;
}

/* An Array or a Dictionary is a pointer to shared contents, which start with a count of their holders. */
static const volatile uint32_t *contents_of(PyObject *any) {
	if (!is_value(any) || !is_container(((Value *)any)->variant.kind))
		return (void *)PyErr_Format(PyExc_TypeError, "needs an Array or a Dictionary");
	return (void *)(uintptr_t)((Value *)any)->variant.as.integer;
}

static PyObject *identity(PyObject *module, PyObject *container) {
	const volatile uint32_t *contents = contents_of(container);
	return contents ? PyLong_FromSize_t((uintptr_t)contents) : NULL;
}

static PyObject *holders(PyObject *module, PyObject *container) {
	const volatile uint32_t *contents = contents_of(container);
	return contents ? PyLong_FromUnsignedLong(*contents) : NULL;
}

bool start_instances(void) {
	return (get_script = method_bind("Object", "get_script", 1214101251)) &&
			(is_inside_tree = method_bind("Node", "is_inside_tree", 36873697));
}

bool add_instances(PyObject *module) {
	static PyMethodDef functions[] = {
		{ "notice_script", look_for_script, METH_VARARGS },
		{ "script_has_method", script_has_method, METH_VARARGS },
		{ "note_loans", note_loans, METH_VARARGS },
		{ "identity", identity, METH_O },
		{ "holders", holders, METH_O },
		{ NULL },
	};
	return PyModule_AddFunctions(module, functions) == 0;
}
