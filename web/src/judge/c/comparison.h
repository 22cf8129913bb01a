// Stands before libc++'s <__algorithm/comp.h>. Gcc's algorithms compare elements as they are, so an
// `operator<` need not be `const`. Libc++'s compare them as constants.

#pragma once
#include <__config>

#define __less __less_of_constants
#include_next <__algorithm/comp.h>
#undef __less

_LIBCPP_BEGIN_NAMESPACE_STD
template <class Left = void, class Right = Left> struct __less {
    template <class A, class B> constexpr bool operator()(A &&a, B &&b) const { return a < b; }
};
_LIBCPP_END_NAMESPACE_STD
