// Tells which new findings have one cause.
//
// A signature names what went wrong, and one bug can do that in many ways. So a
// reduced case also gets clues to its cause, and findings that share a clue are
// taken for one. A clue is:
//
// - the state that a signature is about, whichever oracle saw it;
// - the same for each new finding that the case shows once a part of it is
// taken
//   away, since the case then holds that finding's trigger;
// - the broken step of any of these, such as the undo of one kind of rewrite.
//
// This is evidence and no proof. So a known finding is never a clue and never
// has any, and a finding that is put under another keeps its own case.

#ifndef ROLLFUZZ_EXECUTOR_CAUSES_H
#define ROLLFUZZ_EXECUTOR_CAUSES_H

#include "src/executor/Reduce.h"

#include <set>

namespace rollfuzz {

/// No check starts after `deadline`, but for that of the case itself.
std::set<std::string>
findClues(const Input &reduced, const std::string &signature,
          const llvm::StringSet<> &known,
          Clock::time_point deadline = Clock::time_point::max());

} // namespace rollfuzz

#endif // ROLLFUZZ_EXECUTOR_CAUSES_H
