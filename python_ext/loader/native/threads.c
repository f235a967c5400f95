/* What the binding keeps for each thread that calls Python.
 *
 * Python forgets a thread that it did not start, with its `threading.local`, when a call returns.
 * So the state of such a thread is kept until the system says that the thread has ended. */
#include "native.h"

#ifdef _WIN32
__declspec(dllimport) unsigned long FlsAlloc(void (*at_end)(void *));
__declspec(dllimport) void *FlsGetValue(unsigned long key);
__declspec(dllimport) int FlsSetValue(unsigned long key, void *value);
static unsigned long key;
#define MAKE_KEY(at_end) ((key = FlsAlloc(at_end)) != (unsigned long)-1)
#define OWN_RECORD() FlsGetValue(key)
#define SET_OWN_RECORD(record) FlsSetValue(key, record)
#else
#include <pthread.h>
static pthread_key_t key;
#define MAKE_KEY(at_end) (pthread_key_create(&key, at_end) == 0)
#define OWN_RECORD() pthread_getspecific(key)
#define SET_OWN_RECORD(record) pthread_setspecific(key, record)
#endif

static Thread *ended;

static int forget_ended(void *unused) {
	for (Thread *each = __atomic_exchange_n(&ended, NULL, __ATOMIC_ACQUIRE), *next; each; each = next) {
		next = each->next_ended;
		if (each->kept) {
			PyThreadState_Clear(each->kept);
			each->kept->_status.bound_gilstate = 0; /* or Python would forget the deleting thread instead */
			PyThreadState_Delete(each->kept);
		}
		PyMem_RawFree(each);
	}
	return 0;
}

/* An ending thread may have lost what Python needs to run on it, so another one tidies up. */
static void thread_ended(void *record) {
	Thread *self = record;
	if (stage != OPEN) return;
	Thread *earlier = __atomic_load_n(&ended, __ATOMIC_RELAXED);
	do self->next_ended = earlier;
	while (!__atomic_compare_exchange_n(&ended, &earlier, self, true, __ATOMIC_RELEASE, __ATOMIC_RELAXED));
	if (!earlier) Py_AddPendingCall(forget_ended, NULL);
}

/* Call it just after PyGILState_Ensure, on any thread but the main one. */
Thread *other_thread(void) {
	Thread *self = OWN_RECORD();
	if (!self) {
		if (!(self = PyMem_RawCalloc(1, sizeof(Thread)))) Py_FatalError("out of memory");
		SET_OWN_RECORD(self);
	}
	PyThreadState *state = PyThreadState_Get();
	if (state->gilstate_counter == 1) { /* it was made for this call */
		state->gilstate_counter++;
		self->kept = state;
		forget_ended(NULL); /* the system may have given this thread the number of one of those */
	}
	return self;
}

bool start_threads(void) { return MAKE_KEY(thread_ended) || PyErr_NoMemory(); }
