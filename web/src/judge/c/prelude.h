// Comes before every solution: what gcc's library has, and this one lacks.

#ifdef __cplusplus
extern "C" void baby_shark_outside_container(const char *message);

namespace std {
template <class Number> Number __gcd(Number a, Number b) { return b == 0 ? a : __gcd<Number>(b, a % b); }
template <class Number> int __lg(Number number) { return 63 - __builtin_clzll(number); }
}
#endif
