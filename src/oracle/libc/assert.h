// Wraps the C library's header in every recompiled MLIR file, and sends failed
// assertions to src/oracle/Assertions.h. It has no guard, like the original.

// glibc declares this function again at each inclusion.
#undef __assert_fail
#include_next <assert.h>
#define __assert_fail(...) ::rollfuzz::assertionFailed(__VA_ARGS__)
