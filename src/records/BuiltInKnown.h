#ifndef ROLLFUZZ_RECORDS_BUILTINKNOWN_H
#define ROLLFUZZ_RECORDS_BUILTINKNOWN_H

#include "src/records/Known.h"

namespace rollfuzz {

/// corpus/known as it was at the build, for a program that cannot read it. They
/// have no path.
std::vector<KnownFinding> builtInKnownFindings();

} // namespace rollfuzz

#endif // ROLLFUZZ_RECORDS_BUILTINKNOWN_H
