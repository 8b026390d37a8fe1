#include "src/targets/transform/Shrink.h"

#include "src/targets/transform/Header.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::handles;

using Test = function_ref<bool(const Lines &)>;

static bool removeStatements(Lines &lines, Test isInteresting) {
  bool changed = false;
  // A callee comes after its caller, so going forwards tries big steps first.
  for (size_t at = 0; at < lines.size();) {
    Lines candidate = lines;
    if (startsStatement(lines[at]) && !isHeaderLine(lines[at]))
      removeStatement(candidate, at);
    if (candidate.size() < lines.size() && isInteresting(candidate)) {
      lines = std::move(candidate);
      changed = true;
    } else {
      ++at;
    }
  }
  return changed;
}

/// Whether `name` can stand for `old`, going by a generated case's letters.
static bool canReplace(StringRef name, StringRef old) {
  if (name.size() < 2 || old.size() < 2 || name[0] != '%')
    return false;
  StringRef others = old[1] == 'o' || old[1] == 't' ? "ofs"
                     : old[1] == 'w'                ? "v"
                                                    : "";
  return name[1] == old[1] || others.contains(name[1]);
}

/// Tries each earlier name for one operand, the earliest first.
static bool useEarlierName(Lines &lines, size_t at, size_t operand,
                           Test isInteresting) {
  StringRef old = namesIn(lines[at])[operand];
  Names visible;
  for (const Level &level : levelsAt(lines, at))
    append_range(visible, level.names);
  auto end = find(visible, old);
  if (end == visible.end() || old[0] != '%')
    return false;
  for (const std::string &name : make_range(visible.begin(), end)) {
    if (!canReplace(name, old))
      continue;
    Lines candidate = lines;
    candidate[at].replace(old.data() - lines[at].data(), old.size(), name);
    if (isInteresting(candidate)) {
      lines = std::move(candidate);
      return true;
    }
  }
  return false;
}

Lines handles::shrinkCase(Lines lines, Test isInteresting) {
  for (bool changed = true; changed;) {
    while (removeStatements(lines, isInteresting)) {
    }
    changed = false;
    for (size_t at = 0; at < lines.size(); ++at)
      for (size_t operand = 0; operand < namesIn(lines[at]).size(); ++operand)
        changed |= useEarlierName(lines, at, operand, isInteresting);
  }
  return lines;
}
