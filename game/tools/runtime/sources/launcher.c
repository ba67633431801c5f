/* Starts CPython with pygame built in, and passes text between the worker and game.hosts.embed.
 * It takes the place of Pyodide's start-up and of its JavaScript bridge. */
#include <Python.h>
#include <stdlib.h>

#define EXPORT __attribute__((used, visibility("default")))

PyObject *PyInit_base(void);

/* The slowest of what the app imports; library.py always packs them. */
static const char *const COMMON[] = {"json", "typing", "importlib", "contextlib", "heapq", "pygame", NULL};

static PyObject *entry; /* game.hosts.embed.call */
static PyObject *reply; /* keeps the last reply's text alive until the worker has read it */

/* This CPython lacks pymalloc. Its small objects would settle among the sprites and, outliving them, leave
 * only holes too short for larger ones. So they have a pool, in sheets of one size of block each. */
enum {
    GRAIN = 8,
    COARSE = 256,   /* the grain of larger blocks */
    LARGEST = 5120, /* a tuple of all the pieces, as a history has many of */
    SHEET = 16384,
    REAM = 128,         /* sheets, which are taken from malloc together */
    MOST_SHEETS = 1024, /* since none is given back */
};

static char *ream;
static size_t sheets;
static unsigned short block_sizes[(1 << 30) / SHEET]; /* by address; 0 where malloc's blocks are */
static void *free_blocks[LARGEST / GRAIN + 1];        /* each holds the address of the next */

static size_t pooled_size(void *block)
{
    return block_sizes[(size_t)block / SHEET];
}

static void pool_free(void *context, void *block)
{
    size_t size = pooled_size(block);
    if (!size)
        return free(block);
    *(void **)block = free_blocks[size / GRAIN];
    free_blocks[size / GRAIN] = block;
}

static void *pool_malloc(void *context, size_t size)
{
    if (size > LARGEST)
        return malloc(size);
    size = size ? ((size - 1) | (size > COARSE ? COARSE - 1 : GRAIN - 1)) + 1 : GRAIN;
    void **first = &free_blocks[size / GRAIN];
    if (!*first) {
        if (sheets == MOST_SHEETS || !(sheets % REAM || (ream = aligned_alloc(SHEET, REAM * SHEET))))
            return malloc(size);
        char *sheet = ream + sheets++ % REAM * SHEET;
        block_sizes[(size_t)sheet / SHEET] = size;
        for (size_t count = SHEET / size; count--;)
            pool_free(context, sheet + count * size);
    }
    void *block = *first;
    *first = *(void **)block;
    return block;
}

/* CPython has checked that the product fits. */
static void *pool_calloc(void *context, size_t count, size_t size)
{
    void *block = pool_malloc(context, count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

static void *pool_realloc(void *context, void *block, size_t size)
{
    size_t had = pooled_size(block);
    if (block && !had)
        return realloc(block, size ? size : 1);
    if (block && size <= had)
        return block;
    void *moved = pool_malloc(context, size);
    if (moved && block) {
        memcpy(moved, block, had);
        pool_free(context, block);
    }
    return moved;
}

static void *report_error(void)
{
    PyObject *error = PyErr_GetRaisedException();
    PyErr_DisplayException(error);
    Py_DECREF(error);
    return NULL;
}

/* Importing makes many objects and next to no garbage. */
static PyObject *import(const char *name)
{
    PyGC_Disable();
    PyObject *module = PyImport_ImportModule(name);
    PyGC_Enable();
    return module;
}

/* Does all that needs no file of the app, which may still be on its way.
 * Returns NULL, with a traceback on standard error, if it fails. */
EXPORT void *lightplay_start(void)
{
    PyPreConfig early;
    PyPreConfig_InitIsolatedConfig(&early);
    early.utf8_mode = 1;
    Py_PreInitialize(&early);
    PyMemAllocatorEx allocator = {NULL, pool_malloc, pool_calloc, pool_realloc, pool_free};
    PyMem_SetAllocator(PYMEM_DOMAIN_MEM, &allocator);
    PyMem_SetAllocator(PYMEM_DOMAIN_OBJ, &allocator);

    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.site_import = 0;
    config.use_hash_seed = 1; /* a snapshot of memory must hold no randomness */
    config.hash_seed = 0;
    config.write_bytecode = 0;
    config.buffered_stdio = 0;
    config.code_debug_ranges = 0; /* marking columns in a traceback needs ast and unicodedata */
    config.module_search_paths_set = 1;
    PyWideStringList_Append(&config.module_search_paths, L"/lib");
    PyConfig_SetString(&config, &config.home, L"/");
    PyConfig_SetString(&config, &config.executable, L"/python");
    PyImport_AppendInittab("pygame.base", PyInit_base);
    PyStatus status = Py_InitializeFromConfig(&config);
    PyConfig_Clear(&config);
    if (PyStatus_Exception(status))
        Py_ExitStatusException(status);

    /* CPython's own limit is past the end of a worker's stack, so deeply nested JSON would end the
     * program and not raise RecursionError. */
    PyThreadState_Get()->c_recursion_remaining = 500;

    PyObject *module = NULL;
    for (const char *const *name = COMMON; *name; name++) {
        if (!(module = import(*name)))
            return report_error();
        Py_DECREF(module);
    }
    return module;
}

static PyObject *import_app(void)
{
    PyObject *folder = PyUnicode_FromString("/assets");
    PyList_Append(PySys_GetObject("path"), folder);
    Py_DECREF(folder);
    PyObject *host = import("game.hosts.embed");
    PyObject *call = host ? PyObject_GetAttrString(host, "call") : NULL;
    Py_XDECREF(host);
    return call;
}

EXPORT char *lightplay_allocate(size_t size)
{
    return malloc(size);
}

/* Takes UTF-8 from lightplay_allocate, and frees it. Returns the reply, or NULL as above. */
EXPORT const char *lightplay_call(char *text, size_t size)
{
    PyObject *request = PyUnicode_FromStringAndSize(text, size);
    free(text);
    if (request && !entry)
        entry = import_app();
    Py_XSETREF(reply, request && entry ? PyObject_CallOneArg(entry, request) : NULL);
    Py_XDECREF(request);
    const char *utf8 = reply ? PyUnicode_AsUTF8(reply) : NULL;
    return utf8 ? utf8 : report_error();
}

/* The rest is what Pyodide's CPython imports from JavaScript; the linker binds it to these instead. */

/* For each slot of the function table, how many parameters its function has. The linker fills it in. */
extern const unsigned char lightplay_arities[] __attribute__((visibility("default")));

/* CPython calls C functions with more arguments than they declare, at which WebAssembly traps. */
EXPORT void *_PyEM_TrampolineCall_JS(void *function, void *self, void *arguments, void *keywords)
{
    switch (lightplay_arities[(size_t)function]) {
    case 0:
        return ((void *(*)(void))function)();
    case 1:
        return ((void *(*)(void *))function)(self);
    case 2:
        return ((void *(*)(void *, void *))function)(self, arguments);
    default:
        return ((void *(*)(void *, void *, void *))function)(self, arguments, keywords);
    }
}

EXPORT void _PyEM_InitTrampoline_js(void) {}

EXPORT void *_PyEM_GetCountArgsPtr(void)
{
    return NULL;
}

EXPORT int _Py_CheckEmscriptenSignals_Helper(void)
{
    return 0;
}

EXPORT char *_Py_emscripten_runtime(void)
{
    return NULL;
}

/* Memory never shrinks, so grow by little more than is asked for. */
EXPORT int emscripten_resize_heap(size_t wanted)
{
    const size_t page = 65536, spare_pages = 16;
    size_t pages = wanted / page + spare_pages - __builtin_wasm_memory_size(0);
    return __builtin_wasm_memory_grow(0, pages) != (size_t)-1;
}
