// For the tests that run flawed-opt and read its reports.

#ifndef ROLLFUZZ_TARGETS_PASS_FLAWEDREPORTS_H
#define ROLLFUZZ_TARGETS_PASS_FLAWEDREPORTS_H

#include "src/support/TestSupport.h"

namespace rollfuzz::testing {

/// It also expects the exit status that goes with them.
std::vector<std::string> signaturesIn(const Outcome &outcome);

/// The line of `file` that is marked with that fault, as in
/// `FlawedOpt.cpp:12,`.
std::string placeOfFault(const std::string &file, const std::string &fault);

} // namespace rollfuzz::testing

#endif // ROLLFUZZ_TARGETS_PASS_FLAWEDREPORTS_H
