#ifndef ROLLFUZZ_SUPPORT_RUNGOOGLETEST_H
#define ROLLFUZZ_SUPPORT_RUNGOOGLETEST_H

#include "src/support/TestSupport.h"

namespace rollfuzz::testing {

/// Runs a GoogleTest program without the settings that Bazel meant for its
/// caller.
inline Outcome runGoogleTest(const std::vector<std::string> &command) {
  return runProgram(command, {"TEST_PREMATURE_EXIT_FILE=", "GTEST_OUTPUT=",
                              "GTEST_FILTER=*"});
}

} // namespace rollfuzz::testing

#endif // ROLLFUZZ_SUPPORT_RUNGOOGLETEST_H
