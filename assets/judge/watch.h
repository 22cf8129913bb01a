// What src/judge/watching/instrument.rs puts into a C or C++ solution.

void baby_shark_step(int line);
void baby_shark_turn(int line);
void baby_shark_done(int line);
void baby_shark_store(int name, const void *place, int bytes);

#ifdef __cplusplus
template <class T> void baby_shark_note(int, const T &) {}
#define BABY_SHARK_NOTE(T) \
    inline void baby_shark_note(int name, const T &value) { baby_shark_store(name, &value, sizeof value); }
BABY_SHARK_NOTE(char)
BABY_SHARK_NOTE(short)
BABY_SHARK_NOTE(int)
BABY_SHARK_NOTE(unsigned)
BABY_SHARK_NOTE(long)
BABY_SHARK_NOTE(long long)
#define BABY_SHARK_STORE(name, ...) baby_shark_note(name, __VA_ARGS__)
#else
#define BABY_SHARK_STORE(name, ...) \
    baby_shark_store(name, &(__VA_ARGS__), \
        _Generic((__VA_ARGS__), char: 1, short: 2, int: 4, unsigned: 4, long: sizeof(long), long long: 8, default: 0))
#endif
