// The one form in which rollfuzz changes MLIR's source, for hooks, faults and
// fixes. A file of edits has headers (`Key: value`), a message, and then edits.
// Each is a line that starts with its verb, followed by its text.
//
//   @file PATH        Starts at the top of a file of llvm-project.
//   @@ TEXT           A comment.
//
// These change whole lines. An anchor is a piece of one line, and is sought
// from the edit before it on.
//
//   @find ANCHOR      Moves on, past the anchor's line.
//   @before ANCHOR    Inserts the text; `@after` does likewise.
//   @replace ANCHOR   Replaces that line, or with `FIRST ... LAST` those lines.
//   @fill ANCHOR      Writes one line in the last blank one before the anchor.
//
// These are made afterwards, and keep the line numbers. An anchor is a run of
// tokens, however they are spaced.
//
//   @wrap ANCHOR      Puts the text in the place of each such run. `$` in the
//                     text stands for the run.
//   @in FUNCTION      The next `@wrap` takes only the first run in that body,
//                     or with no anchor its first token. `FUNCTION ... TOKENS`
//                     starts after those tokens.
//   @fault NAME ... CHANGE
//                     The next `@wrap` is a fault, whose switch is `FAULT`. It
//                     is left out if it does not fit.
//   @needs ANCHOR     The further wraps are left out if the file lacks this.

#ifndef ROLLFUZZ_EDITS_EDIT_H
#define ROLLFUZZ_EDITS_EDIT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <map>
#include <vector>

namespace rollfuzz {

struct Edit {
  enum class Kind : uint8_t {
    Find,
    Before,
    After,
    Replace,
    Fill,
    Wrap,
    In,
    Fault,
    Needs
  };
  Kind kind;
  llvm::StringRef path;
  /// What follows the verb, before and after any ` ... `.
  llvm::StringRef first, last;
  std::string text;

  bool isOfLines() const { return kind <= Kind::Fill; }
};

/// It refers to the text that it was parsed from.
struct EditFile {
  /// That of its folder, which for a fix is the bug's.
  llvm::StringRef name;
  std::map<llvm::StringRef, llvm::StringRef> headers;
  llvm::StringRef message;
  std::vector<Edit> edits;

  /// Empty if there is no such header.
  llvm::StringRef header(llvm::StringRef key) const;
  std::vector<llvm::StringRef> wordsOf(llvm::StringRef key) const;
};

/// An error names the file.
llvm::Expected<EditFile> parseEdits(llvm::StringRef path, llvm::StringRef text);

/// The text of files of llvm-project, by their paths from its root.
using SourceFiles = std::map<std::string, std::string>;

/// Makes the edits of whole lines to those files that are in `files`. Unless
/// each fits, this changes nothing and names the anchor.
llvm::Error editLines(llvm::ArrayRef<Edit> edits, SourceFiles &files);

/// Says that the edit's file lacks its anchor.
llvm::Error makeMisfit(const Edit &edit);

} // namespace rollfuzz

#endif // ROLLFUZZ_EDITS_EDIT_H
