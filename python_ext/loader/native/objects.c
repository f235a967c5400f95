/* Engine objects, and who keeps whom alive.
 *
 * An object is known by its id, so a freed one is noticed. Python holds one reference on a RefCounted.
 * The instance of a Python class is also `pinned`: the engine owns a reference to it. For a RefCounted
 * the two would be a cycle, so each is given up while the other side is the only user. */
#include "native.h"
#include <structmember.h>

PyTypeObject *ObjectType;
/* The Python objects of nodes and the like that were met lately, since making one is slow. */
#define RECENT 16384
static PyObject *recent[RECENT];
static PyObject *types; /* the engine's name -> Python class */
static PyObject *unswept;
static const void *get_reference_count, *reference, *unreference, *notification;

static int64_t reference_count(Object *self) {
	int64_t count = 0;
	gd.object_method_bind_ptrcall(get_reference_count, self->pointer, NULL, &count);
	return count;
}

static void count_with(const void *method, Object *self) {
	gd.object_method_bind_ptrcall(method, self->pointer, NULL, &(GDExtensionBool){ 0 });
}

static void adopt(Object *self, void *pointer) {
	self->pointer = pointer;
	self->id = gd.object_get_instance_id(pointer);
	remember(self);
	hold(self);
}

/* Most singletons do not exist yet while a project's modules are imported. */
static void find_singleton(Object *self) {
	Variant name = { 0 };
	void *pointer = to_name(self->awaited, &name) ? gd.global_get_singleton(&name.as) : NULL;
	clear(&name);
	if (pointer) adopt(self, pointer);
	PyErr_Clear();
}

void *live_pointer(Object *self) {
	if (self->class || self->holds) return self->pointer;
	if (!self->id && self->awaited) find_singleton(self);
	return self->id ? gd.object_get_instance_from_id(self->id) : NULL;
}

void *needed_pointer(Object *self) {
	void *pointer = live_pointer(self);
	if (pointer) return pointer;
	if (!self->id && self->awaited)
		return PyErr_Format(PyExc_RuntimeError, "%U is not running yet; use it from a method", self->awaited);
	return PyErr_Format(PyExc_ReferenceError, "this %s has been freed", Py_TYPE(self)->tp_name);
}

void hold(Object *self) {
	if (!is_counted(self->id) || self->holds || !self->pointer) return;
	if (self->class && !reference_count(self)) return; /* it is being deleted */
	self->holds = true;
	gd.box[KIND(OBJECT)](&self->held, &self->pointer);
	if (!self->held.as.object.pointer) self->holds = false;
}

/* May free the engine's object, and `self` with it. */
static void unhold(Object *self) {
	Variant held = self->held;
	self->holds = false;
	WITHOUT_GIL(gd.variant_destroy(&held));
}

static void pin(Object *self) {
	if (!self->pinned) Py_INCREF(self);
	self->pinned = true;
}

static void unpin(Object *self) {
	bool was_pinned = self->pinned;
	self->pinned = false;
	if (was_pinned) Py_DECREF(self);
}

/* Py_DECREF, and an instance that Python no longer uses is left to the engine alone. */
void let_go(PyObject *any) {
	Object *self = (Object *)any;
	bool unused =
			Py_REFCNT(any) == 2 && PyObject_TypeCheck(any, ObjectType) && self->holds && self->pinned && !self->fresh;
	Py_DECREF(any);
	if (unused) unhold(self);
}

/* The engine asked for this instance. Before 4.7 it has yet to take its first reference. */
void hand_to_engine(Object *self) {
	pin(self);
	if (gd.makes_with_a_reference && self->holds) count_with(reference, self);
	else self->fresh = self->holds;
}

void instance_referenced(void *instance) {
	Object *self = instance;
	if (stage == CLOSED || !self->holds) return;
	PyGILState_STATE gil = PyGILState_Ensure();
	if (self->holds && Py_REFCNT(self)) {
		pin(self);
		if (self->fresh) {
			self->fresh = false;
			let_go(Py_NewRef(self));
		}
	}
	PyGILState_Release(gil);
}

/* The engine still uses the object after this callback, so unpinning waits for the frame's end;
 * for the next one's, if another thread is calling. */
void instance_unreferenced(void *instance) {
	Object *self = instance;
	if (stage == CLOSED || !self->holds) return;
	PyGILState_STATE gil = PyGILState_Ensure();
	if (self->holds && self->pinned && (self->sweeps_left || PyList_Append(unswept, instance) == 0))
		self->sweeps_left = on_main_thread() ? 1 : 2;
	PyGILState_Release(gil);
}

bool has_unswept_objects(void) { return PyList_GET_SIZE(unswept); }

void sweep_objects(void) {
	Py_ssize_t count = PyList_GET_SIZE(unswept);
	for (Py_ssize_t i = 0; i < count; i++) {
		Object *self = (Object *)PyList_GET_ITEM(unswept, i);
		if (--self->sweeps_left) PyList_Append(unswept, (PyObject *)self);
		else if (self->holds && !self->fresh && reference_count(self) == 1) unpin(self);
	}
	PyList_SetSlice(unswept, 0, count, NULL);
}

void instance_freed(void *class, void *instance) {
	Object *self = instance;
	if (stage == CLOSED) return;
	PyGILState_STATE gil = PyGILState_Ensure();
	self->pointer = NULL;
	self->holds = false; /* the editor deletes its sample of a class whatever the count */
	unpin(self);
	PyGILState_Release(gil);
}

/* A script has been put on the object, which the engine may be using already. */
void become_instance(Object *self, Class *class) {
	self->class = class;
	if (!self->holds || reference_count(self) > 1) pin(self);
}

/* Its script has been taken off. It still reaches the object, but no longer stands for it. */
void cease_to_be_instance(Object *self) {
	forget(self);
	self->class = NULL;
	unpin(self);
}

/* Before the attributes go, so that the instance can still hear that it is being deleted. */
static void finalize(Object *self) {
	if (!self->class || !self->holds) return;
	PyObject *raised = PyErr_GetRaisedException();
	pin(self);
	unhold(self);
	PyErr_SetRaisedException(raised);
}

static void dealloc(Object *self) {
	PyTypeObject *type = Py_TYPE(self);
	PyObject *raised = PyErr_GetRaisedException();
	forget(self);
	if (self->holds) unhold(self);
	PyErr_SetRaisedException(raised);
	Py_XDECREF(self->awaited);
	Py_XDECREF(self->callee);
	type->tp_free(self);
	Py_DECREF(type);
}

static PyObject *type_of(void *pointer) {
	Variant name = { KIND(STRING_NAME) };
	gd.object_get_class_name(pointer, gd.library, &name.as);
	PyObject *text = from_name(&name.as), *type = NULL;
	clear(&name);
	if (text && PyDict_GetItemRef(types, text, &type) == 0) type = HOOK("object_type", "O", text);
	Py_XDECREF(text);
	return type;
}

static Object *allocate(PyObject *type) {
	if (PyType_Check(type) && PyType_IsSubtype((PyTypeObject *)type, ObjectType))
		return (Object *)((PyTypeObject *)type)->tp_alloc((PyTypeObject *)type, 0);
	return (Object *)PyErr_Format(PyExc_TypeError, "%R is not one of Godot's classes", type);
}

/* The one Python object for this id, or None for a null or a freed object. */
PyObject *wrap(uint64_t id) {
	void *pointer = id ? gd.object_get_instance_from_id(id) : NULL;
	if (!pointer) Py_RETURN_NONE;
	Object *self = known(id);
	if (self && Py_REFCNT(self)) {
		Py_INCREF(self);
		hold(self);
		if (self->class) notice_script(self);
		return (PyObject *)self;
	}
	PyObject *type = type_of(pointer);
	if (!type) return NULL;
	self = allocate(type);
	Py_DECREF(type);
	/* Making the class ran Python, and so perhaps another thread. */
	if (self && gd.object_get_instance_from_id(id)) adopt(self, pointer);
	if (self && !is_counted(id)) Py_XSETREF(recent[id % RECENT], Py_NewRef(self));
	return (PyObject *)self;
}

/* Without the GIL. */
static void *new_engine_object(const void *name, bool postinitialize) {
	void *pointer = gd.construct_object(name);
	const void *arguments[] = { &(int64_t){ 0 }, &(bool){ false } };
	if (pointer && postinitialize) gd.object_method_bind_ptrcall(notification, pointer, arguments, NULL);
	return pointer;
}

static Object *make(PyObject *type, PyObject *engine_class, bool postinitialize) {
	NEEDS_ENGINE(NULL);
	Value *name = cached_text(engine_class, KIND(STRING_NAME));
	Object *self = name ? allocate(type) : NULL;
	void *pointer = NULL;
	if (self) WITHOUT_GIL(pointer = new_engine_object(&name->variant.as, postinitialize));
	Py_XDECREF(name);
	if (pointer) adopt(self, pointer);
	else Py_CLEAR(self);
	if (pointer && gd.makes_with_a_reference && self->holds) count_with(unreference, self); /* it holds its own */
	return self || PyErr_Occurred() ? self
									: (Object *)PyErr_Format(PyExc_TypeError, "Godot cannot make a %U", engine_class);
}

/* construct(type, engine_class, exposed_class or None, whether to send NOTIFICATION_POSTINITIALIZE) */
static PyObject *construct(PyObject *module, PyObject *args) {
	PyObject *type, *text, *class;
	int postinitialize;
	Object *self = PyArg_ParseTuple(args, "OUOp", &type, &text, &class, &postinitialize)
			? make(type, text, postinitialize)
			: NULL;
	if (self && Py_IS_TYPE(class, ClassType)) {
		self->class = (Class *)class;
		gd.object_set_instance(self->pointer, &self->class->name.as, self);
		if (!self->holds) pin(self);
	}
	return (PyObject *)self;
}

static PyObject *call_engine_class(PyObject *type, PyObject *const *given, size_t flags, PyObject *keywords) {
	PyObject *name = ((PyHeapTypeObject *)type)->ht_name;
	if (PyVectorcall_NARGS(flags) || keywords) return PyErr_Format(PyExc_TypeError, "%U() takes no arguments", name);
	return (PyObject *)make(type, name, true);
}

/* From now on, calling this class of the engine's skips `__new__` and its checks. No subclass inherits that. */
static PyObject *trust(PyObject *module, PyObject *type) {
	if (PyType_Check(type)) ((PyTypeObject *)type)->tp_vectorcall = call_engine_class;
	Py_RETURN_NONE;
}

static PyObject *free_object(Object *self, PyObject *unused) {
	static const char in_use[] = "Godot is still calling this object, or sending its signal; use queue_free()";
	static PyObject *text;
	NEEDS_ENGINE(NULL);
	if (is_counted(self->id)) return PyErr_Format(PyExc_TypeError, "a RefCounted is freed when nothing refers to it");
	if (self->busy) return PyErr_Format(PyExc_RuntimeError, in_use);
	Value *name = text || (text = PyUnicode_InternFromString("free")) ? cached_text(text, KIND(STRING_NAME)) : NULL;
	Variant object = borrow_object(self, name ? needed_pointer(self) : NULL), ignored;
	GDExtensionCallError error = { 0 };
	if (object.as.object.pointer) WITHOUT_GIL(gd.variant_call(&object, &name->variant.as, NULL, 0, &ignored, &error));
	Py_XDECREF(name);
	if (error.error) return PyErr_Format(PyExc_RuntimeError, in_use); /* the engine has it locked */
	return object.as.object.pointer ? Py_None : NULL;
}

/* rewrap(object, type): a new Python object of that type stands for the engine's from now on. */
static PyObject *rewrap(PyObject *module, PyObject *args) {
	PyObject *type;
	Object *old;
	NEEDS_ENGINE(NULL);
	void *pointer = PyArg_ParseTuple(args, "O!O", ObjectType, &old, &type) ? needed_pointer(old) : NULL;
	Object *self = pointer ? allocate(type) : NULL;
	if (self) adopt(self, pointer);
	return (PyObject *)self;
}

static PyObject *singleton(PyObject *module, PyObject *args) {
	PyObject *type, *name;
	Object *self = PyArg_ParseTuple(args, "OU", &type, &name) ? allocate(type) : NULL;
	if (self) self->awaited = Py_NewRef(name);
	return (PyObject *)self;
}

void release_objects(void) {
	PyObject *all = instances(NULL, Py_None);
	for (Py_ssize_t i = 0; all && i < PyList_GET_SIZE(all); i++) {
		Object *self = (Object *)PyList_GET_ITEM(all, i);
		if (!self->holds) continue;
		if (self->class) pin(self);
		unhold(self);
	}
	Py_XDECREF(all);
}

static int is_alive(Object *self) { return stage != CLOSED && live_pointer(self); }

static PyMethodDef object_functions[] = {
	{ "construct", construct, METH_VARARGS },
	{ "rewrap", rewrap, METH_VARARGS },
	{ "singleton", singleton, METH_VARARGS },
	{ "instances", instances, METH_O },
	{ "trust", trust, METH_O },
	{ NULL },
};

const void *method_bind(const char *class, const char *method, int64_t hash) {
	Variant names[2] = { 0 };
	PyObject *texts[] = { PyUnicode_FromString(class), PyUnicode_FromString(method) };
	const void *found = NULL;
	if (texts[0] && texts[1] && to_name(texts[0], &names[0]) && to_name(texts[1], &names[1]))
		found = gd.classdb_get_method_bind(&names[0].as, &names[1].as, hash);
	for (int i = 0; i < 2; i++) {
		clear(&names[i]);
		Py_XDECREF(texts[i]);
	}
	return found ? found : PyErr_Format(PyExc_RuntimeError, "this Godot has no %s.%s", class, method);
}

/* A method's hash stands for its signature, and Godot keeps answering to released ones. */
bool start_objects(void) {
	return (get_reference_count = method_bind("RefCounted", "get_reference_count", 3905245786)) &&
			(reference = method_bind("RefCounted", "reference", 2240911060)) &&
			(unreference = method_bind("RefCounted", "unreference", 2240911060)) &&
			(notification = method_bind("Object", "notification", 4023243586));
}

bool add_objects(PyObject *module) {
	static PyMemberDef members[] = {
		{ "_godot_id", Py_T_LONGLONG, offsetof(Object, id), Py_READONLY },
		{ "_godot_callee", T_OBJECT, offsetof(Object, callee), Py_READONLY },
		{ NULL },
	};
	static PyMethodDef methods[] = {
		{ "__getattr__", get_unknown_attribute, METH_O },
		{ "free", (PyCFunction)free_object, METH_NOARGS, "Delete the object now. A node's `queue_free()` is safer." },
		{ NULL },
	};
	PyType_Slot slots[] = {
		{ Py_tp_methods, methods },
		{ Py_tp_dealloc, dealloc },
		{ Py_tp_finalize, finalize },
		{ Py_tp_setattro, set_attribute },
		{ Py_nb_bool, is_alive },
		{ Py_tp_members, members },
		{ 0 },
	};
	types = PyDict_New();
	unswept = PyList_New(0);
	unsigned flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION;
	ObjectType = add_type(module, "fairway_native.Object", sizeof(Object), flags, slots);
	return ObjectType && unswept && PyModule_AddObjectRef(module, "object_types", types) == 0 &&
			PyModule_AddFunctions(module, object_functions) == 0;
}
