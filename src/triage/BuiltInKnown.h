#ifndef ROLLFUZZ_TRIAGE_BUILTINKNOWN_H
#define ROLLFUZZ_TRIAGE_BUILTINKNOWN_H

#include "src/triage/Known.h"

namespace rollfuzz {

/// corpus/known as it was at the build, for a program that cannot read it. They
/// have no path.
std::vector<KnownFinding> builtInKnownFindings();

} // namespace rollfuzz

#endif // ROLLFUZZ_TRIAGE_BUILTINKNOWN_H
