// A cause of known bugs, and the change to MLIR's source that removes it.
// docs/fixes.md describes the file that each is read from.

#ifndef ROLLFUZZ_FIXES_FIX_H
#define ROLLFUZZ_FIXES_FIX_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <map>
#include <vector>

namespace rollfuzz {

/// An edit of whole lines. Its anchors are sought from the edit before it on.
struct Edit {
  enum class Kind : uint8_t { File, Find, Before, After, Replace };
  Kind kind;
  /// Text within the first and the last line. For `File`, the path.
  llvm::StringRef first, last;
  std::string text;
};

/// It refers to the text that it was parsed from.
struct Fix {
  llvm::StringRef name, subject, message;
  /// The bug in one line, and what its test does without the fix. Each piece
  /// of `failure` in backquotes is in the output of that run.
  llvm::StringRef title, failure;
  /// The names of its known findings, which start with its own.
  std::vector<llvm::StringRef> symptoms;
  std::vector<llvm::StringRef> releases, needs, upstreamReports;
  std::vector<Edit> edits;
  /// To tests of upstream's that expect the bug. Only the patch has these.
  std::vector<Edit> testEdits;
};

/// The file's folder is the fix's name. An error names the file.
llvm::Expected<Fix> parseFix(llvm::StringRef path, llvm::StringRef text);

/// The fix, after all that it needs.
std::vector<const Fix *> seriesOf(const Fix &fix, llvm::ArrayRef<Fix> all);

/// The text of files of llvm-project, by their paths from its root.
using SourceFiles = std::map<std::string, std::string>;

/// Unless every edit fits, this changes nothing and names the anchor.
llvm::Error applyEdits(llvm::ArrayRef<Edit> edits, SourceFiles &files);

} // namespace rollfuzz

#endif // ROLLFUZZ_FIXES_FIX_H
