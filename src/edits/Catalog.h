// The fixes in src/bugs, and which of them fit the MLIR under test.

#ifndef ROLLFUZZ_EDITS_CATALOG_H
#define ROLLFUZZ_EDITS_CATALOG_H

#include "src/edits/Edit.h"
#include "src/records/Known.h"

namespace rollfuzz {

/// A cause of known findings, and the edits that remove it. Its message is the
/// commit's, whose last paragraph is the remedy. Its headers are:
///
///   Subject   The commit's.
///   Title     The bug in one line.
///   Fails     Ends "Without the fix, ...". Each piece in backquotes is in the
///             output of its first test.
///   Releases  Those that have the bug.
///   Severity  One of `kBugSeverities`.
///   Reached   The real pass that reaches it, if one is known to.
///   State     What upstream has done about it, if anything.
///   Upstream  The numbers of reports.
///   Withheld  Why upstream would not want a patch, if it would not.
///   Symptoms  Other known findings with this cause.
///   Needs     Fixes that must come first.
///
/// One with no edits is no bug, and the fixed build does not report it.
struct Fix : EditFile {
  /// The names of its known findings, which start with its own.
  std::vector<llvm::StringRef> symptoms;
};

/// From the worst.
inline constexpr std::array<llvm::StringLiteral, 6> kBugSeverities{
    "wrong-ir", "crash", "hang", "assertion", "minor", "no-bug"};

llvm::ArrayRef<Fix> allFixes();

/// The fix with edits that has a known finding of this name among its symptoms,
/// or null.
const Fix *findFix(llvm::StringRef symptom);

/// Whether the known finding of this name comes of misuse, or of state that the
/// driver allows itself, and nothing is changed for it.
bool needsNoFix(llvm::StringRef name);

/// Whether the MLIR under test is of a release that has the bug, or a later
/// one.
bool isForThisMlir(const Fix &fix);

/// Why the fixed build lacks the fix; empty if it has it.
llvm::StringRef findMisfit(const Fix &fix);

/// A file of src/bugs, by its path from there; empty if there is none.
llvm::StringRef findFixFile(const llvm::Twine &name);

/// Takes away what the fixed build has no excuse for.
void dropFixed(std::vector<KnownFinding> &known);

} // namespace rollfuzz

#endif // ROLLFUZZ_EDITS_CATALOG_H
