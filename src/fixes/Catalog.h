// The fixes that rollfuzz has, and which of them fit the MLIR under test.

#ifndef ROLLFUZZ_FIXES_CATALOG_H
#define ROLLFUZZ_FIXES_CATALOG_H

#include "src/fixes/Fix.h"
#include "src/records/Known.h"

namespace rollfuzz {

llvm::ArrayRef<Fix> allFixes();

/// The fix that has a known finding of this name among its symptoms, or null.
const Fix *findFix(llvm::StringRef symptom);

/// Whether the MLIR under test is of a release that has the bug, or a later
/// one.
bool isForThisMlir(const Fix &fix);

/// Why the fixed build lacks the fix; empty if it has it.
llvm::StringRef findMisfit(const Fix &fix);

/// A file of src/bugs, by its path from there; empty if there is none.
llvm::StringRef findFixFile(const llvm::Twine &name);

/// Known findings that come of misuse, or of state that the driver allows
/// itself. They have no fix, and the fixed build does not report them.
inline constexpr std::array<llvm::StringLiteral, 3> kNotBugs{
    "leaked-op", "root-replaced", "stale-region-converter"};

/// Takes away what the fixed build has no excuse for.
void dropFixed(std::vector<KnownFinding> &known);

} // namespace rollfuzz

#endif // ROLLFUZZ_FIXES_CATALOG_H
