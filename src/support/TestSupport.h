// For tests that run rollfuzz's programs as users do.

#ifndef ROLLFUZZ_SUPPORT_TESTSUPPORT_H
#define ROLLFUZZ_SUPPORT_TESTSUPPORT_H

#include <string>
#include <vector>

namespace rollfuzz::testing {

struct Outcome {
  /// The exit status, or 128 and the number of the signal that ended it.
  int status;
  std::string out, errors;
};

/// Runs a program to its end, with no input. `environment` is added to this
/// process's own, as NAME=VALUE.
Outcome runProgram(const std::vector<std::string> &command,
                   const std::vector<std::string> &environment = {});

/// Runs `rollfuzz`, laid out as the scripts lay it out, on the checked-in
/// corpus. The test needs `//:test_programs` in its data.
Outcome runRollfuzz(std::vector<std::string> arguments);

/// A program beside that `rollfuzz`.
std::string programPath(const std::string &name);

/// A path that does not exist yet, in a folder whose name has a space in it.
std::string scratchPath(const std::string &name);

/// These end the test program if they fail.
std::string contentsOf(const std::string &path);
std::string writeScratch(const std::string &name, const std::string &text);

} // namespace rollfuzz::testing

#endif // ROLLFUZZ_SUPPORT_TESTSUPPORT_H
