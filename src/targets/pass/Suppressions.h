// A user's list of findings to ignore: one glob for a signature on each line.

#ifndef ROLLFUZZ_PASS_SUPPRESSIONS_H
#define ROLLFUZZ_PASS_SUPPRESSIONS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/GlobPattern.h"

#include <list>

namespace rollfuzz::passes {

class Suppressions {
public:
  /// An error names the file, the line and the cause.
  static llvm::Expected<Suppressions> load(llvm::ArrayRef<std::string> files);

  /// A line also covers the signatures that go on from it with further parts.
  bool covers(llvm::StringRef signature) const;

private:
  /// The globs point into these.
  std::list<std::string> texts;
  std::vector<llvm::GlobPattern> globs;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_SUPPRESSIONS_H
