// What a contributor would send upstream for one cause.

#ifndef ROLLFUZZ_ENGINE_FIX_CONTRIBUTION_H
#define ROLLFUZZ_ENGINE_FIX_CONTRIBUTION_H

#include "src/fixes/Fix.h"

namespace rollfuzz {

/// The test that comes with a fix.
struct FixTest {
  /// From the root of llvm-project.
  std::string path;
  std::string text;
  bool isUnitTest;
};

FixTest testOf(const Fix &fix);

/// A mailbox for `git am` or `git apply`, against the llvm-project at `source`.
/// It has one commit for each fix that this one needs, and then its own.
llvm::Expected<std::string> writePatch(const Fix &fix, llvm::StringRef source);

/// The text for an issue, in Markdown.
std::string writeIssue(const Fix &fix);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_FIX_CONTRIBUTION_H
