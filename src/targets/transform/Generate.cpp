#include "src/targets/transform/Generate.h"

#include "src/targets/transform/Payload.h"
#include "src/targets/transform/ScriptWriter.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::handles;

ReuseChoice handles::generateReuse(Random &random) {
  return {random.oneOf({ReusePolicy::BySize, ReusePolicy::OneClass}),
          static_cast<uint16_t>(random.percent(70) ? 0 : random.next())};
}

static void chooseHeader(Lines &lines, Random &random) {
  bool expensiveChecks = random.percent(60);
  writeHeader(lines,
              {expensiveChecks,
               random.percent(30) ? generateReuse(random) : ReuseChoice()});
}

Lines handles::generateCase(Random &random) {
  ScriptWriter writer(random, 0, {"%root"}, Place());
  writer.add("module attributes {transform.with_named_sequence} {");
  writer.add("func.func private @sink(i32)");
  for (int count = 1 + random.percent(25); count > 0; --count)
    writePayloadFunction(writer);
  writer.add("transform.named_sequence @__transform_main(%root: " + kOpType +
             " {transform.readonly}) {");
  writer.writeStatements(random.between(3, 8));
  writer.add("transform.yield");
  writer.add("}");
  append_range(writer.lines, writer.callees);
  writer.add("}");
  chooseHeader(writer.lines, random);
  return std::move(writer.lines);
}

/// What a payload op at this place may use; nothing if it is in no function.
static Names payloadNamesAt(const Lines &lines, size_t position, int &depth) {
  Names visible;
  depth = -1;
  std::vector<Level> levels = levelsAt(lines, position);
  for (const Level &level : drop_begin(levels))
    if (depth >= 0 || StringRef(lines[level.opening]).starts_with("func.func"))
      ++depth, append_range(visible, level.names);
  return visible;
}

static bool insertStatement(Lines &lines, size_t position, Random &random) {
  if (!admitsStatement(lines[position]))
    return false;
  Names visible;
  if (std::optional<Place> place = findPlace(lines, position, visible)) {
    ScriptWriter writer(random, firstFreeNumber(lines), visible, *place);
    if (writer.pick("rofs").empty())
      return false;
    writer.writeStatements(1 + random.small(2));
    lines.insert(lines.end() - 1, writer.callees.begin(), writer.callees.end());
    lines.insert(lines.begin() + position, writer.lines.begin(),
                 writer.lines.end());
    return true;
  }
  int depth = 0;
  Writer writer{random, firstFreeNumber(lines),
                payloadNamesAt(lines, position, depth)};
  if (writer.pick("x").empty())
    return false;
  writePayloadOp(writer, depth);
  lines.insert(lines.begin() + position, writer.lines.begin(),
               writer.lines.end());
  return true;
}

/// Gives an op another operand of the same letter.
static bool rewire(Lines &lines, size_t position, Random &random) {
  std::string &line = lines[position];
  SmallVector<StringRef> names = namesIn(line);
  if (names.empty() || StringRef(line).starts_with("transform.yield"))
    return false;
  Writer writer{random, 0};
  if (int depth = 0; !findPlace(lines, position, writer.visible))
    writer.visible = payloadNamesAt(lines, position, depth);
  StringRef old = random.oneOf(names);
  if (!is_contained(writer.visible, old) || old.size() < 2 ||
      !StringRef("ofsvpyxi").contains(old[1]))
    return false;
  std::string other = writer.pick(old.substr(1, 1));
  if (other.empty() || other == old)
    return false;
  line.replace(old.data() - line.data(), old.size(), other);
  return true;
}

static bool hasEntryAndSink(const Lines &lines) {
  return count_if(lines, [](StringRef line) {
           return line.contains("@__transform_main") ||
                  line.starts_with("func.func private @sink");
         }) == 2;
}

static bool removeSomething(Lines &lines, size_t position) {
  if (!startsStatement(lines[position]) || isHeaderLine(lines[position]))
    return false;
  Lines rest = lines;
  removeStatement(rest, position);
  if (!hasEntryAndSink(rest))
    return false;
  lines = std::move(rest);
  return true;
}

void handles::mutateCase(Lines &lines, Random &random) {
  constexpr size_t kLinesBeforeThinning = 70;
  if (random.percent(15))
    chooseHeader(lines, random);
  for (int edits = 1 + random.small(3), tries = 0; edits > 0 && tries < 100;
       ++tries) {
    size_t position = random.below(lines.size());
    int roll = random.between(1, 100);
    edits -= roll <= (lines.size() > kLinesBeforeThinning ? 65 : 20)
                 ? removeSomething(lines, position)
             : roll <= 70 ? insertStatement(lines, position, random)
                          : rewire(lines, position, random);
  }
}

/// The lines from the first function up to the script.
static std::pair<Lines::const_iterator, Lines::const_iterator>
findPayload(const Lines &lines) {
  auto script = find_if(lines, [](StringRef line) {
    return line.starts_with("transform.named_sequence");
  });
  return {std::find_if(
              lines.begin(), script,
              [](StringRef line) { return line.starts_with("func.func"); }),
          script};
}

void handles::crossCases(Lines &lines, const Lines &donor) {
  auto [first, end] = findPayload(lines);
  auto [donorFirst, donorEnd] = findPayload(donor);
  lines.insert(lines.erase(first, end), donorFirst, donorEnd);
}
