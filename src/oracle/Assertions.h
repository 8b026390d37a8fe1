// Included ahead of every recompiled MLIR file, so that a failed assertion can
// end one case and leave the process running.

#ifndef ROLLFUZZ_ORACLE_ASSERTIONS_H
#define ROLLFUZZ_ORACLE_ASSERTIONS_H

namespace rollfuzz {

/// Is given the asserted expression. If it returns, so does the assertion, as
/// in a release build.
using AssertionHandler = void (*)(const char *expression);

/// With no handler, a failed assertion aborts as usual.
void setAssertionHandler(AssertionHandler handler);

/// Does nothing while an exception unwinds the stack: the destructors of an
/// abandoned conversion rightly assert that it did not finish.
void assertionFailed(const char *expression, const char *file, unsigned line,
                     const char *function);

} // namespace rollfuzz

#endif // ROLLFUZZ_ORACLE_ASSERTIONS_H
