// What is special about an op's operands. One that every wrong trial has tells
// a bug from the others of its pattern.

#ifndef ROLLFUZZ_SEMANTICS_TRIGGERS_H
#define ROLLFUZZ_SEMANTICS_TRIGGERS_H

#include "src/semantics/Machine.h"

namespace rollfuzz::semantics {

/// A set of bits.
using Triggers = unsigned;

/// Those of an op that has just been run. `output` is the function that it was
/// lowered in, if that may widen integers, and otherwise null.
Triggers triggersOf(const Step &step, mlir::Operation *output);

/// As a part of a signature; empty for none.
StringRef nameFirstOf(Triggers triggers);

} // namespace rollfuzz::semantics

#endif // ROLLFUZZ_SEMANTICS_TRIGGERS_H
