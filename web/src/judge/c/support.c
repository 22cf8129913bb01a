// Linked into every solution, and built as whichever language that is.
//
// WebAssembly lets a program touch any address, null included. So the compiler calls these before
// each access, and they stop the program where Linux would. An access just outside an array is
// another matter, since gcc's program goes on, with whatever lies there. A read makes a wrong
// answer doubtful, and a write makes any answer so.

#ifdef __cplusplus
extern "C" {
#endif

#define IMPORTED(name) __attribute__((import_module("judge"), import_name(#name))) void judge_##name
#define UNCHECKED __attribute__((no_sanitize("coverage")))

// The other side is run.ts. The first three do not return.
IMPORTED(segfault)(void);
IMPORTED(stop_outside)(unsigned line);
IMPORTED(stack_overflow)(void);
IMPORTED(went_outside)(unsigned line);
IMPORTED(grew)(void);

extern char __heap_base;
void *__real_sbrk(long bytes);

/** A local array can be overrun by this much and still be on the stack. */
enum { SLACK = 1 << 16 };

static unsigned line, times_outside;
/** Within so many accesses comes the one that is outside. */
static int pending;

UNCHECKED static void go_outside(unsigned at, int accesses) {
#ifdef BABY_SHARK_CRUDE
    judge_stop_outside(at);
#endif
    line = at;
    pending = accesses;
    if (times_outside++ == 0) {
        judge_went_outside(line);
    }
}

UNCHECKED void __ubsan_handle_out_of_bounds(const unsigned *place, void *index) {
    go_outside(place[1], 1);
}

UNCHECKED void baby_shark_outside_container(const char *message) {
    // An empty one has a block of memory with gcc, and none here.
    if (__builtin_strstr(message, "deque")) {
        judge_stop_outside(0);
    }
    go_outside(0, 2);
}

UNCHECKED static void check_closely(unsigned long address, unsigned long stack, int is_write) {
    if (stack > (unsigned long)&__heap_base || stack < SLACK) {
        judge_stack_overflow();
    }
    int is_far = address < stack - SLACK || address / 65536 >= __builtin_wasm_memory_size(0);
    int follows_from_another = times_outside > (pending > 0);
    if (is_far && !follows_from_another) {
        judge_segfault();
    } else if (is_far || is_write) {
        judge_stop_outside(line);
    }
    pending--;
}

// The stack is at the bottom of memory, so all that is far below its top is free, null included.
#define CHECK(kind, bytes, is_write) \
    void __sanitizer_cov_##kind##bytes(char *place) { \
        unsigned long address = (unsigned long)place, stack = (unsigned long)__builtin_frame_address(0); \
        if (pending > 0 || address + SLACK < stack) { \
            check_closely(address, stack, is_write); \
        } \
    }
#define CHECK_BOTH(bytes) CHECK(load, bytes, 0) CHECK(store, bytes, 1)
CHECK_BOTH(1) CHECK_BOTH(2) CHECK_BOTH(4) CHECK_BOTH(8) CHECK_BOTH(16)

UNCHECKED void *__wrap_sbrk(long bytes) {
    judge_grew();
    return __real_sbrk(bytes);
}

/** Solutions call it for `pause` or `cls`, which Linux does not have either. */
__attribute__((weak)) int system(const char *command) {
    return 127 << 8;
}

#ifdef __cplusplus
}
#endif
