// The run-time half of `throw` and `catch`, which this build of libc++ leaves out. It follows the
// Itanium C++ ABI, and LLVM's WebAssembly form of it. Thrown objects are never freed.

/** The start of libc++abi's `type_info`, as far as the method that matches a handler. */
struct Type {
    virtual ~Type();
    virtual void unused_1() const;
    virtual void unused_2() const;
    virtual bool can_catch(const Type *thrown, void *&object) const;
};

/** Comes just before the thrown object. */
struct alignas(16) Thrown {
    const Type *type;
    /** The object as the handler's type sees it. */
    void *caught;
    Thrown *outer;
};

static Thrown *being_handled;

static long read_number(const unsigned char *&at, bool is_signed) {
    long number = 0;
    int bits = 0;
    do {
        number |= long(*at & 127) << bits;
        bits += 7;
    } while (*at++ & 128);
    return is_signed && (at[-1] & 64) ? number - (1L << bits) : number;
}

asm(".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:");

extern "C" {
void *malloc(unsigned long bytes);

/** The compiler's code sets the first two, and reads which handler matches from the last. */
struct {
    unsigned long landing_pad;
    const unsigned char *table;
    long selector;
} __wasm_lpad_context;

void *__cxa_allocate_exception(unsigned long bytes) noexcept {
    return static_cast<Thrown *>(malloc(sizeof(Thrown) + bytes)) + 1;
}

void __cxa_free_exception(void *) noexcept {}

void __cxa_throw(void *object, void *type, void *(*)(void *)) {
    Thrown *thrown = static_cast<Thrown *>(object) - 1;
    *thrown = {static_cast<Type *>(type), object, nullptr};
    __builtin_wasm_throw(0, thrown);
}

void __cxa_rethrow() {
    __builtin_wasm_throw(0, being_handled);
}

void *__cxa_get_exception_ptr(void *thrown) noexcept {
    return static_cast<Thrown *>(thrown)->caught;
}

void *__cxa_begin_catch(void *handled) noexcept {
    Thrown *thrown = static_cast<Thrown *>(handled);
    if (thrown != being_handled) {
        thrown->outer = being_handled;
    }
    being_handled = thrown;
    return thrown->caught;
}

void __cxa_end_catch() {
    being_handled = being_handled ? being_handled->outer : nullptr;
}

int _Unwind_CallPersonality(void *handled) {
    Thrown *thrown = static_cast<Thrown *>(handled);
    const unsigned char *at = __wasm_lpad_context.table + 1;
    const unsigned char OMITTED = 255;
    long types_offset = *at++ == OMITTED ? 0 : read_number(at, false);
    auto types = reinterpret_cast<const Type *const *>(at + types_offset);
    at++;
    long pads_length = read_number(at, false), action = 0;
    const unsigned char *actions = at + pads_length;
    for (unsigned long pad = 0; pad <= __wasm_lpad_context.landing_pad; pad++) {
        read_number(at, false);
        action = read_number(at, false);
    }
    __wasm_lpad_context.selector = 0;
    for (at = actions + action - 1; action != 0;) {
        long handler = read_number(at, true);
        thrown->caught = thrown + 1;
        if (handler > 0 && (!types[-handler] || types[-handler]->can_catch(thrown->type, thrown->caught))) {
            __wasm_lpad_context.selector = handler;
            break;
        }
        const unsigned char *next = at;
        action = read_number(next, true);
        at += action;
    }
    return 0;
}
}
