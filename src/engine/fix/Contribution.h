// What a contributor would send upstream for one cause.

#ifndef ROLLFUZZ_ENGINE_FIX_CONTRIBUTION_H
#define ROLLFUZZ_ENGINE_FIX_CONTRIBUTION_H

#include "src/edits/Catalog.h"

namespace rollfuzz {

/// Patches that apply one after the other. The first that has a unit test
/// brings the fixture, unless the tree has it.
class PatchSeries {
public:
  /// `source` is the root of llvm-project.
  explicit PatchSeries(llvm::StringRef source) : source(source) {}

  /// One commit, for `git am` or `git apply`.
  llvm::Expected<std::string> add(const Fix &fix);

private:
  llvm::Error load(llvm::StringRef path);

  std::string source;
  SourceFiles files;
  std::vector<llvm::StringRef> added;
  /// For each fix that went into the patch of another, that other.
  std::map<llvm::StringRef, llvm::StringRef> neededBy;
};

/// The text for an issue, in Markdown.
std::string writeIssue(const Fix &fix);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_FIX_CONTRIBUTION_H
