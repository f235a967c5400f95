/* The Python object of each engine object, by id. The table holds no reference. */
#include "native.h"

static Object *first_bucket, **buckets = &first_bucket;
static size_t bucket_count = 1, count;

/* An id's low bits are its place in the engine's own table, so they seldom collide. */
static Object **link_to(uint64_t id) {
	Object **link = &buckets[id & (bucket_count - 1)];
	while (*link && (*link)->id != id) link = &(*link)->next_known;
	return link;
}

/* A borrowed reference, or null. It may be in the middle of its deallocation. */
Object *known(uint64_t id) { return *link_to(id); }

/* Without the memory for it, the chains just grow longer. */
static void grow(void) {
	Object **old = buckets, **grown = PyMem_Calloc(bucket_count * 2, sizeof(Object *));
	if (!grown) return;
	buckets = grown;
	bucket_count *= 2;
	for (size_t i = 0; i < bucket_count / 2; i++) {
		for (Object *each; (each = old[i]);) {
			old[i] = each->next_known;
			each->next_known = NULL;
			*link_to(each->id) = each;
		}
	}
	if (old != &first_bucket) PyMem_Free(old);
}

void forget(Object *self) {
	Object **link = link_to(self->id);
	if (*link != self) return;
	*link = self->next_known;
	count--;
}

/* It takes the place of any other with its id. */
void remember(Object *self) {
	if (known(self->id)) forget(known(self->id));
	if (++count > bucket_count) grow();
	self->next_known = NULL;
	*link_to(self->id) = self;
}

/* A new list: the instances of one exposed class, or with None every object that Python knows. */
PyObject *instances(PyObject *module, PyObject *class) {
	PyObject *found = PyList_New(0);
	for (size_t i = 0; found && i < bucket_count; i++) {
		for (Object *each = buckets[i]; found && each; each = each->next_known) {
			if (!Py_REFCNT(each) || !each->pointer || (class != Py_None && (PyObject *)each->class != class)) continue;
			if (PyList_Append(found, (PyObject *)each)) Py_CLEAR(found);
		}
	}
	return found;
}
