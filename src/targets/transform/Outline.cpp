#include "src/targets/transform/Outline.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::handles;

static bool isComment(StringRef line) { return line.starts_with("//"); }
static bool opens(StringRef line) {
  return !isComment(line) && line.ends_with("{");
}
static bool closes(StringRef line) { return line.starts_with("}"); }
static bool isTerminator(StringRef line) {
  StringRef op = line.split(' ').first;
  return op.ends_with(".yield") || op == "return" || op == "func.return";
}

Lines handles::splitLines(StringRef text) {
  Lines lines;
  for (StringRef line : split(text, '\n'))
    if (!line.trim().empty())
      lines.push_back(line.trim().str());
  return lines;
}

std::string handles::joinLines(const Lines &lines) {
  std::string text;
  int depth = 0;
  for (const std::string &line : lines) {
    depth -= closes(line);
    text.append(2 * std::max(0, depth - (line[0] == '^')), ' ');
    text.append(line).push_back('\n');
    depth += opens(line);
  }
  return text;
}

SmallVector<StringRef> handles::namesIn(StringRef line) {
  SmallVector<StringRef> names;
  if (isComment(line))
    return names;
  for (size_t at = 0; at < line.size(); ++at) {
    if (line[at] != '%' && line[at] != '@')
      continue;
    size_t size = line.substr(at + 1)
                      .take_while([](char c) { return isAlnum(c) || c == '_'; })
                      .size();
    names.push_back(line.substr(at, size + 1));
  }
  return names;
}

bool handles::admitsStatement(StringRef line) {
  return !closes(line) && !line.starts_with("^");
}

bool handles::startsStatement(StringRef line) {
  return admitsStatement(line) && !isTerminator(line);
}

size_t handles::endOfStatement(const Lines &lines, size_t first) {
  int depth = 0;
  do
    depth += opens(lines[first]) - closes(lines[first]);
  while (++first < lines.size() && depth > 0);
  return first;
}

/// The results of the op on this line, or the symbol that it defines.
static SmallVector<StringRef> definitionsIn(StringRef line) {
  if (line.starts_with("%"))
    return namesIn(line.split('=').first);
  if (line.starts_with("func.func") ||
      line.starts_with("transform.named_sequence"))
    return namesIn(line.split('(').first);
  return {};
}

std::vector<Level> handles::levelsAt(const Lines &lines, size_t position) {
  std::vector<Level> levels{{0, {}}};
  auto define = [&](ArrayRef<StringRef> names) {
    for (StringRef name : names)
      levels.back().names.push_back(name.str());
  };
  auto defineArguments = [&](StringRef line) {
    SmallVector<StringRef> names = namesIn(line);
    for (StringRef name : drop_begin(names, definitionsIn(line).size()))
      if (none_of(levels, [&](const Level &level) {
            return is_contained(level.names, name);
          }))
        define(name);
  };
  for (size_t at = 0; at < position; ++at) {
    StringRef line = lines[at];
    if (closes(line) && levels.size() > 1) {
      size_t opening = levels.back().opening;
      levels.pop_back();
      if (opens(line))
        levels.push_back({opening, {}});
      else
        define(definitionsIn(lines[opening]));
    } else if (opens(line)) {
      levels.push_back({at, {}});
      defineArguments(line);
    } else if (line.starts_with("^")) {
      defineArguments(line);
    } else {
      define(definitionsIn(line));
    }
  }
  return levels;
}

/// Marks the lines of the statement, and then those of its users.
static void doom(const Lines &lines, size_t first, std::vector<bool> &doomed) {
  if (doomed[first])
    return;
  size_t end = endOfStatement(lines, first);
  std::fill(doomed.begin() + first, doomed.begin() + end, true);
  std::vector<Level> levels = levelsAt(lines, first);
  size_t limit = levels.size() > 1
                     ? endOfStatement(lines, levels.back().opening)
                     : lines.size();
  for (StringRef name : definitionsIn(lines[first]))
    for (size_t at = name[0] == '@' ? 0 : end; at < limit; ++at)
      if (!doomed[at] && is_contained(namesIn(lines[at]), name))
        doom(lines,
             startsStatement(lines[at]) ? at
                                        : levelsAt(lines, at).back().opening,
             doomed);
}

void handles::removeStatement(Lines &lines, size_t first) {
  std::vector<bool> doomed(lines.size());
  doom(lines, first, doomed);
  Lines kept;
  for (auto [line, isDoomed] : zip(lines, doomed))
    if (!isDoomed)
      kept.push_back(std::move(line));
  lines = std::move(kept);
}

int handles::firstFreeNumber(const Lines &lines) {
  int free = 0;
  for (const std::string &line : lines)
    for (StringRef name : namesIn(line))
      if (uint16_t number = 0;
          !name.drop_until(isDigit).getAsInteger(10, number))
        free = std::max(free, number + 1);
  return free;
}
