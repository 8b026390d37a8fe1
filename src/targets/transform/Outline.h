// A case as lines of text, with just enough of MLIR's syntax to edit it: a line
// that ends with `{` opens a region, and one that starts with `}` closes it.
// So users' scripts can be reduced, and keep their names and comments.
//
// In a generated case, the letter after `%` says what a name is for.

#ifndef ROLLFUZZ_TRANSFORM_OUTLINE_H
#define ROLLFUZZ_TRANSFORM_OUTLINE_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace rollfuzz::handles {

/// Without indentation.
using Lines = std::vector<std::string>;
using Names = std::vector<std::string>;

Lines splitLines(llvm::StringRef text);
std::string joinLines(const Lines &lines);

/// The `%names` and `@names` in a line, in order.
llvm::SmallVector<llvm::StringRef> namesIn(llvm::StringRef line);

/// Whether an op starts on this line, other than a terminator.
bool startsStatement(llvm::StringRef line);
/// Whether a statement may be put before this line.
bool admitsStatement(llvm::StringRef line);
/// One past the last line of the statement that starts at `first`.
size_t endOfStatement(const Lines &lines, size_t first);

/// A region around some line, and the names that it has defined so far.
struct Level {
  size_t opening;
  Names names;
};
/// Outermost first. The first level is the file itself.
std::vector<Level> levelsAt(const Lines &lines, size_t position);

/// Removes a statement, and every statement that cannot do without it.
void removeStatement(Lines &lines, size_t first);

/// A number that no name has yet, nor any higher one.
int firstFreeNumber(const Lines &lines);

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_OUTLINE_H
