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

#ifndef ROLLFUZZ_TRIAGE_CAUSES_H
#define ROLLFUZZ_TRIAGE_CAUSES_H

#include "src/triage/Reduce.h"

#include <set>

namespace rollfuzz {

using Clues = std::set<std::string>;

/// The one clue that needs no run.
std::string clueInSignature(llvm::StringRef signature);

/// No check starts after `deadline`, but for that of the case itself.
Clues findClues(const Input &reduced, const std::string &signature,
                const llvm::StringSet<> &known,
                Clock::time_point deadline = Clock::time_point::max());

/// Empty if there is none.
std::string findSharedClue(const Clues &left, const Clues &right);

} // namespace rollfuzz

#endif // ROLLFUZZ_TRIAGE_CAUSES_H
