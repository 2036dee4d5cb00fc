/* On Windows these are macros, which take any two numbers. As macros they would break the C++ library here. */
#pragma once

#ifdef __cplusplus
template <class A, class B>
__decltype(A() + B()) max(A a, B b) { return a > b ? a : b; }
template <class A, class B>
__decltype(A() + B()) min(A a, B b) { return a < b ? a : b; }
#else
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
