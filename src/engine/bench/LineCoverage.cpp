#include "src/engine/bench/LineCoverage.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace rollfuzz;

enum class Part { Counted, Rollback, LeftOut };

/// Marks the lines from `first` to where the brackets that open there close.
static void markBracketed(ArrayRef<StringRef> lines, size_t first, char opening,
                          char closing, Part part, std::vector<Part> &parts) {
  ptrdiff_t depth = 0;
  bool opened = false;
  for (size_t at = first; at < lines.size() && (!opened || depth > 0); ++at) {
    parts[at] = std::max(parts[at], part);
    opened |= lines[at].contains(opening);
    depth += lines[at].count(opening) - lines[at].count(closing);
  }
}

static std::vector<Part> classify(ArrayRef<StringRef> lines) {
  std::vector<Part> parts(lines.size(), Part::Counted);
  for (auto [at, line] : enumerate(lines)) {
    if (line.contains("LLVM_DEBUG("))
      markBracketed(lines, at, '(', ')', Part::LeftOut, parts);
    else if (line.starts_with("static void log"))
      markBracketed(lines, at, '{', '}', Part::LeftOut, parts);
    else if (line.contains("rollback()") && line.contains('{'))
      markBracketed(lines, at, '{', '}', Part::Rollback, parts);
  }
  return parts;
}

LineCoverage rollfuzz::measureLines(StringRef source, StringRef lcov) {
  std::vector<Part> parts = classify(to_vector(split(source, '\n')));
  LineCoverage coverage;
  for (StringRef record : split(lcov, '\n')) {
    size_t line = 0;
    if (!record.consume_front("DA:") || record.consumeInteger(10, line) ||
        line - 1 >= parts.size() || parts[line - 1] == Part::LeftOut)
      continue;
    bool missed = record == ",0";
    ++coverage.counted;
    if (missed)
      coverage.missed.push_back(line);
    if (parts[line - 1] == Part::Rollback) {
      ++coverage.countedInRollbacks;
      coverage.missedInRollbacks += missed;
    }
  }
  return coverage;
}
