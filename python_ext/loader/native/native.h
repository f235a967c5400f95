/* The compiled half of the binding: the only code that holds the engine's pointers.
 * Python code cannot reach an address through it. On Windows it has no C runtime, so memory comes
 * from Python's allocator and no stack frame may pass 4 kB. */
#pragma once
#include <Python.h>
#include <stdbool.h>
#include "gdextension_interface.h"

#define KIND(name) GDEXTENSION_VARIANT_TYPE_##name
#define KINDS KIND(VARIANT_MAX)
#define NO_RESULT (-1)

/* The engine's layout, which `connect` verifies, with room for a double-precision build's.
 * Zeroed memory is nil, and a Variant may be moved byte by byte. */
typedef struct {
	int32_t kind;
	union {
		bool flag;
		int64_t integer;
		double real;
		struct {
			uint64_t id;
			void *pointer;
		} object;
		char room[32];
	} as;
} Variant;

#define ENGINE_FUNCTIONS(X) \
	X(array_operator_index, ArrayOperatorIndex) \
	X(array_operator_index_const, ArrayOperatorIndexConst) \
	X(callable_custom_create2, CallableCustomCreate2) \
	X(classdb_get_method_bind, ClassdbGetMethodBind) \
	X(classdb_register_extension_class_integer_constant, ClassdbRegisterExtensionClassIntegerConstant) \
	X(classdb_register_extension_class_method, ClassdbRegisterExtensionClassMethod) \
	X(classdb_register_extension_class_property, ClassdbRegisterExtensionClassProperty) \
	X(classdb_register_extension_class_property_group, ClassdbRegisterExtensionClassPropertyGroup) \
	X(classdb_register_extension_class_signal, ClassdbRegisterExtensionClassSignal) \
	X(classdb_unregister_extension_class, ClassdbUnregisterExtensionClass) \
	X(dictionary_operator_index, DictionaryOperatorIndex) \
	X(get_godot_version2, GetGodotVersion2) \
	X(get_variant_from_type_constructor, GetVariantFromTypeConstructor) \
	X(get_variant_to_type_constructor, GetVariantToTypeConstructor) \
	X(global_get_singleton, GlobalGetSingleton) \
	X(object_get_class_name, ObjectGetClassName) \
	X(object_get_instance_from_id, ObjectGetInstanceFromId) \
	X(object_get_instance_id, ObjectGetInstanceId) \
	X(object_has_script_method, ObjectHasScriptMethod) \
	X(object_method_bind_call, ObjectMethodBindCall) \
	X(object_method_bind_ptrcall, ObjectMethodBindPtrcall) \
	X(object_set_instance, ObjectSetInstance) \
	X(print_error, PrintError) \
	X(print_warning, PrintWarning) \
	X(ref_set_object, RefSetObject) \
	X(register_main_loop_callbacks, RegisterMainLoopCallbacks) \
	X(string_new_with_latin1_chars_and_len, StringNewWithLatin1CharsAndLen) \
	X(string_new_with_utf32_chars_and_len, StringNewWithUtf32CharsAndLen) \
	X(string_operator_index_const, StringOperatorIndexConst) \
	X(string_to_utf32_chars, StringToUtf32Chars) \
	X(variant_booleanize, VariantBooleanize) \
	X(variant_call, VariantCall) \
	X(variant_call_static, VariantCallStatic) \
	X(variant_can_convert_strict, VariantCanConvertStrict) \
	X(variant_construct, VariantConstruct) \
	X(variant_destroy, VariantDestroy) \
	X(variant_evaluate, VariantEvaluate) \
	X(variant_get, VariantGet) \
	X(variant_get_constant_value, VariantGetConstantValue) \
	X(variant_get_indexed, VariantGetIndexed) \
	X(variant_get_named, VariantGetNamed) \
	X(variant_get_ptr_builtin_method, VariantGetPtrBuiltinMethod) \
	X(variant_get_ptr_constructor, VariantGetPtrConstructor) \
	X(variant_get_ptr_destructor, VariantGetPtrDestructor) \
	X(variant_get_ptr_getter, VariantGetPtrGetter) \
	X(variant_get_ptr_internal_getter, GetVariantGetInternalPtrFunc) \
	X(variant_get_ptr_operator_evaluator, VariantGetPtrOperatorEvaluator) \
	X(variant_get_ptr_setter, VariantGetPtrSetter) \
	X(variant_get_ptr_utility_function, VariantGetPtrUtilityFunction) \
	X(variant_get_type_name, VariantGetTypeName) \
	X(variant_hash, VariantHash) \
	X(variant_new_copy, VariantNewCopy) \
	X(variant_set, VariantSet) \
	X(variant_set_named, VariantSetNamed) \
	X(variant_stringify, VariantStringify)

typedef struct {
#define DECLARE(name, Type) GDExtensionInterface##Type name;
	ENGINE_FUNCTIONS(DECLARE)
#undef DECLARE
	/* From Godot 4.7 these two have successors of the same shape, with which a new RefCounted comes
	 * with a reference for whoever asked for it. */
	GDExtensionInterfaceClassdbConstructObject2 construct_object;
	GDExtensionInterfaceClassdbRegisterExtensionClass5 register_class;
	bool makes_with_a_reference;
	GDExtensionInterfaceGetProcAddress find;
	void *library;
	/* By kind: bare value to Variant, Variant to bare value, and the value's place in a Variant. */
	GDExtensionVariantFromTypeConstructorFunc box[KINDS];
	GDExtensionTypeFromVariantConstructorFunc unbox[KINDS];
	GDExtensionVariantGetInternalPtrFunc inside[KINDS];
} Engine;

/* module.c */
typedef enum { UNCONNECTED, OPEN, CLOSING, CLOSED } Stage;
extern Engine gd;
extern volatile Stage stage;
extern int threads_in_engine;
extern PyObject *hooks, *ConversionError;
bool on_main_thread(void);
bool engine_refuses(void);
PyTypeObject *add_type(PyObject *module, const char *name, size_t size, unsigned flags, PyType_Slot *slots);

/* What C leaves to Python is a function of godot._host.hooks. */
#define HOOK(name, ...) PyObject_CallMethod(hooks, name, __VA_ARGS__)
/* Every way from Python into the engine starts with this. */
#define NEEDS_ENGINE(failure) \
	if (stage != OPEN && engine_refuses()) return failure
/* For every call that may wait. The engine's threads call Python while they hold its locks. */
#define WITHOUT_GIL(statement) \
	do { \
		threads_in_engine++; \
		Py_BEGIN_ALLOW_THREADS statement; \
		Py_END_ALLOW_THREADS threads_in_engine--; \
	} while (0)

/* convert.c. A `to_` function fills a nil Variant, which stays valid on failure. */
extern PyTypeObject *StringNameType;
bool to_variant(PyObject *value, Variant *out);
bool to_name(PyObject *text, Variant *out);
bool to_kind(Variant *variant, int kind);
PyObject *from_variant(const Variant *variant);
PyObject *take_variant(Variant *variant);
PyObject *from_string(const void *string);
PyObject *from_name(const void *string_name);
PyObject *kind_name(int kind);
void construct_sized(Variant *out, int kind, int64_t size);
int64_t size_of(const Variant *container);
bool items_fit(const Variant *array, int packed_kind);
void replace_bare(int kind, void *bare, Variant *value);
GDExtensionPtrBuiltInMethod built_in_method(int kind, const char *name, int64_t hash);
bool start_conversions(void);
void stop_conversions(void);

static inline bool owns_memory(int kind) {
	const uint64_t plain = 0xF | 0x3F << KIND(VECTOR2) | 0xF << KIND(VECTOR4) | 1 << KIND(COLOR) | 1 << KIND(RID);
	return !(plain >> kind & 1);
}
/* The bare value in a Variant that is not nil. */
static inline void *inside(const Variant *variant) {
	return owns_memory(variant->kind) ? gd.inside[variant->kind]((void *)variant) : (void *)&variant->as;
}
/* A vector, a colour, a transform or the like, which GDScript copies on every assignment. */
static inline bool is_by_value(int kind) { return kind >= KIND(VECTOR2) && kind <= KIND(COLOR); }
/* One of those that lies wholly in its Variant. */
static inline bool is_flat(int kind) { return is_by_value(kind) && !owns_memory(kind); }
static inline bool is_of_integers(int kind) {
	return kind == KIND(VECTOR2I) || kind == KIND(VECTOR3I) || kind == KIND(VECTOR4I);
}
static inline bool is_small_int(PyObject *any) {
	return PyLong_Check(any) && !PyBool_Check(any) && PyUnstable_Long_IsCompact((PyLongObject *)any);
}
static inline int64_t small_int(PyObject *any) { return PyUnstable_Long_CompactValue((PyLongObject *)any); }
/* These two take only the commonest numbers, and raise nothing. An int is an exact enough float. */
static inline bool to_exact_number(PyObject *any, int kind, Variant *out) {
	if (kind == KIND(FLOAT) && PyFloat_CheckExact(any)) out->as.real = PyFloat_AS_DOUBLE(any);
	else if (!is_small_int(any)) return false;
	else if (kind == KIND(FLOAT)) out->as.real = small_int(any);
	else out->as.integer = small_int(any);
	out->kind = kind;
	return true;
}
static inline bool to_number(PyObject *any, Variant *out) {
	return to_exact_number(any, PyFloat_CheckExact(any) ? KIND(FLOAT) : KIND(INT), out);
}
static inline bool is_counted(uint64_t id) { return id >> 63; }
static inline bool is_container(int kind) { return kind == KIND(ARRAY) || kind == KIND(DICTIONARY); }
/* Its end may then be an object's, which can wait: a resource's takes the lock on Godot's cache. */
static inline bool may_own_objects(const Variant *variant) {
	if (variant->kind == KIND(OBJECT)) return is_counted(variant->as.object.id);
	return is_container(variant->kind) || variant->kind == KIND(CALLABLE);
}
/* With the GIL or without. */
static inline void clear(Variant *variant) {
	if (may_own_objects(variant) && PyThreadState_GetUnchecked()) WITHOUT_GIL(gd.variant_destroy(variant));
	else if (owns_memory(variant->kind)) gd.variant_destroy(variant);
	variant->kind = KIND(NIL);
}

/* values.c: a vector, an array or any other built-in type. */
typedef struct Value {
	PyObject_HEAD
	Variant variant;
	PyObject *source, *source_key; /* where a change is written back to; see copies.c */
	bool source_is_keyed;
	struct Value *previous, *next; /* among those that own engine memory */
} Value;
extern PyTypeObject *ValueType;
PyObject *value_taking(Variant *variant);
Value *blank_value(int kind);
Value *cached_text(PyObject *text, int kind);
PyObject *raw_name(PyObject *module, PyObject *text);
void release_values(int from_kind);
bool add_values(PyObject *module);
static inline bool is_value(PyObject *any) {
	PyTypeObject *type = Py_TYPE(any);
	while (type && type != ValueType) type = type->tp_base;
	return type;
}
/* The value's own Variant, or else the nil `spare` filled from it. */
static inline const Variant *operand(PyObject *any, Variant *spare) {
	if (to_number(any, spare)) return spare;
	if (is_value(any)) return &((Value *)any)->variant;
	return to_variant(any, spare) ? spare : NULL;
}

/* parts.c */
PyObject *get_item(Value *self, PyObject *key);
int set_item(Value *self, PyObject *key, PyObject *item);
PyObject *iterate(Value *self, PyObject *unused);
bool add_parts(PyObject *module);

/* copies.c */
typedef enum { AN_ITEM, AN_ATTRIBUTE, A_PROPERTY } Place;
extern PyTypeObject *ByValueType;
bool is_copied(PyObject *any);
PyObject *read_from(PyObject *read, PyObject *source, PyObject *key, Place place);
int write_back(Value *self);
bool add_copies(PyObject *module);

/* packed.c. The functions that deal with views need not be called while there are none. */
typedef struct View View;
extern View *open_views;
View *view_of_memory(const Variant *array);
void *place_to_write(Variant *array, int64_t index);
void part_from_views(Variant *array);
void copy_apart(const Variant *array, Variant *out);
void rejoin_views(Variant *array);
bool pack_numbers(PyObject *source, int kind, Variant *out);
void start_packed_arrays(void);
bool add_packed_arrays(PyObject *module);
/* The engine is given a copy of such an array. */
static inline bool is_viewed(const Variant *variant) { return open_views && view_of_memory(variant); }

/* entries.c: one way for the engine to call Python. Entries are never freed. */
typedef struct {
	PyObject_HEAD
	PyObject *method; /* a godot._classes.methods.Method, which does whatever is not a plain case */
	PyObject *name, *function, *kinds;
	int returns, checks_arguments, checks_result, main_thread_only, is_static, is_virtual;
} Entry;
extern PyTypeObject *EntryType;

/* classes.c: a registered class. Never freed either. */
enum { GET, SET, TO_STRING, LIST, VALIDATE, CAN_REVERT, GET_REVERT, HIDDEN, READYING, SPECIALS };
typedef struct {
	PyObject_HEAD
	PyObject *registration;
	Entry *special[SPECIALS];
	PyObject *hearers; /* an Entry for each level's `_notification`, the base's first */
	PyObject *virtual_names;
	Variant name;
	bool is_registered, is_node;
} Class;
extern PyTypeObject *ClassType;
extern const GDExtensionClassCreationInfo5 instance_callbacks;
typedef struct {
	Variant rows;
	int64_t count;
	GDExtensionPropertyInfo infos[];
} Infos;
Infos *infos_of(Variant rows);
void free_infos(Infos *infos);
bool add_classes(PyObject *module);

/* objects.c: an engine object. */
typedef struct Object {
	PyObject_HEAD
	uint64_t id;
	void *pointer;
	Variant held; /* our reference on a RefCounted, while `holds` */
	Class *class; /* set if this is the instance of a Python class */
	PyObject *awaited; /* the name of a singleton that has not been looked up yet */
	PyObject *callee; /* of a script's function that awaits: the RefCounted that it runs on */
	struct Object *next_known;
	int busy; /* virtual calls under way */
	bool holds, pinned, fresh;
	bool has_loans; /* the engine shares one of its lists */
	uint64_t script_id; /* of the script that it was last seen with */
	uint8_t sweeps_left;
} Object;
extern PyTypeObject *ObjectType;
void *live_pointer(Object *self);
void *needed_pointer(Object *self);
PyObject *wrap(uint64_t id);
void hold(Object *self);
void let_go(PyObject *any);
void hand_to_engine(Object *self);
void instance_referenced(void *instance);
void instance_unreferenced(void *instance);
void instance_freed(void *class, void *instance);
void become_instance(Object *self, Class *class);
void cease_to_be_instance(Object *self);
void sweep_objects(void);
bool has_unswept_objects(void);
void release_objects(void);
const void *method_bind(const char *class, const char *method, int64_t hash);
bool start_objects(void);
bool add_objects(PyObject *module);
/* It holds no reference, so it is never cleared, and is good only while `self` is kept. */
static inline Variant borrow_object(Object *self, void *pointer) {
	return (Variant){ KIND(OBJECT), { .object = { self->id, pointer } } };
}

/* known.c */
Object *known(uint64_t id);
void remember(Object *self);
void forget(Object *self);
PyObject *instances(PyObject *module, PyObject *class);

/* attributes.c */
PyObject *get_unknown_attribute(PyObject *self, PyObject *text);
int set_attribute(PyObject *self, PyObject *name, PyObject *value);
bool add_attributes(PyObject *module);

/* instances.c */
uint64_t script_of(Object *self);
void notice_script(Object *self);
void settle_loans(Object *self, bool may_end);
bool start_instances(void);
bool add_instances(PyObject *module);

/* threads.c */
#define MAX_NESTING 200
typedef struct Thread {
	/* Its calls under way. Those deeper than `runaway` are refused until that one has returned. */
	int nesting, runaway;
	const void *callees[MAX_NESTING + 1];
	PyThreadState *kept;
	struct Thread *next_ended;
} Thread;
Thread *other_thread(void);
bool start_threads(void);

/* methods.c: calls from Python into the engine. */
#define FEW 10
typedef struct {
	Py_ssize_t count;
	Variant *values, few_values[FEW];
	const void **pointers, *few_pointers[FEW];
} Arguments;
bool gather(Arguments *out, PyObject *const *given, Py_ssize_t count);
void discard(Arguments *arguments);
PyObject *tuple_of(PyObject *const *given, Py_ssize_t count);
extern PyTypeObject *MethodType;
PyObject *invoke(PyObject *method, PyObject *const *given, Py_ssize_t count);
PyObject *call_callable(Value *self, PyObject *args, PyObject *keywords);
bool start_methods(void);
bool add_methods(PyObject *module);

/* entries.c */
void run_entry(Entry *entry, Object *self, const void *const *arguments, int64_t count, bool bare, Variant *result);
void call_dynamic(void *entry, void *instance, const void *const *arguments, int64_t count, void *result,
		GDExtensionCallError *error);
void call_typed(void *entry, void *instance, const void *const *arguments, void *result);
bool has_stray_posts(void);
bool add_entries(PyObject *module);

/* scripts.c. A class may give a capsule of one of these in place of a virtual method. */
typedef void (*CompiledVirtual)(Object *self, const void *const *arguments, void *result);
bool add_scripts(PyObject *module);
