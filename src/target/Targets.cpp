#include "src/target/Targets.h"

#include "src/probe/Version.h"
#include "src/support/Files.h"
#include "src/target/ConversionTarget.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace rollfuzz;

namespace rollfuzz {
/// Their addresses are null unless their packages are linked.
extern const Target kTransformTarget __attribute__((weak));
extern const Target kPassTarget __attribute__((weak));
} // namespace rollfuzz

/// Users' own files may be much longer than a fuzzed case.
static constexpr size_t kMostBytes = size_t{1} << 24;

namespace {
struct Row {
  const Target *linked;
  Target absent;
  /// What its cases contain; scripts/rollfuzz has the same test. A later row's
  /// wins.
  StringLiteral marker;
  int oldestMlir;
  size_t mostBytes;
};
} // namespace

static const Row &rowOf(TargetId id) {
  static const std::array<Row, kTargetNames.size()> kRows{{
      {&kConversionTarget,
       {"conversion", kMaxCaseBytes},
       "",
       kOldestMlir,
       // Never reached, as its reader has a limit of its own.
       kMostBytes + 1},
      {&kTransformTarget,
       {"transform", kMaxTextBytes},
       "transform.named_sequence",
       kModernMlir,
       size_t{1} << 20},
      {&kPassTarget,
       {"pass", kMaxTextBytes},
       "// RUN: rollfuzz opt ",
       kOldestMlir,
       kMostBytes},
  }};
  return kRows[id];
}

bool rollfuzz::hasTarget(TargetId id) { return rowOf(id).linked != nullptr; }

bool rollfuzz::canHaveTarget(TargetId id) {
  return kMlirVersion >= rowOf(id).oldestMlir;
}

static std::string whyMissing(TargetId id) {
  std::string name = kTargetNames[id];
  if (canHaveTarget(id))
    return "a " + name + " case needs the program rollfuzz_" + name +
           ", which this command does not turn to, or which is not built";
  return "the " + name + " target needs MLIR " +
         std::to_string(rowOf(id).oldestMlir) + ", and this is " + kMlirRelease;
}

namespace {
/// A case, in a build that can only say why it does not run.
class UnrunnableInput : public Input {
public:
  UnrunnableInput(TargetId id, StringRef text) : id(id), text(text) {}

  const Target &target() const override { return rowOf(id).absent; }
  std::string print() const override { return text; }
  std::string findMissingApi() const override { return whyMissing(id); }
  void check(FindingLog &) const override {}
  InputRef mutated(Random &) const override { return copy(); }
  InputRef crossedWith(const Input &, Random &) const override {
    return copy();
  }
  InputRef rescheduled(Random &) const override { return copy(); }
  InputRef shrunk(function_ref<bool(const Input &)>) const override {
    return copy();
  }

private:
  InputRef copy() const { return std::make_shared<UnrunnableInput>(id, text); }
  TargetId id;
  std::string text;
};
} // namespace

static TargetId targetOfText(StringRef text) {
  auto id = static_cast<TargetId>(kTargetNames.size() - 1);
  while (!text.contains(rowOf(id).marker))
    id = static_cast<TargetId>(id - 1);
  return id;
}

TargetId rollfuzz::targetOfFile(StringRef path) {
  return targetOfText(
      expectedToOptional(readFile(path, kMostBytes)).value_or(""));
}

static std::optional<TargetId> targetNamed(StringRef name) {
  const auto *found = find(kTargetNames, name);
  if (found == kTargetNames.end())
    return std::nullopt;
  return static_cast<TargetId>(found - kTargetNames.begin());
}

TargetSet rollfuzz::findTargetsInUse(ArrayRef<const char *> words) {
  TargetSet used;
  StringRef command = words.empty() ? "" : words.front();
  if (command == "opt")
    return used.set(kPass);
  if (!is_contained({"fuzz", "repro", "reduce", "accept", "corpus"}, command))
    return used.set(kConversion);
  for (size_t at = 1; at < words.size(); ++at) {
    StringRef word = words[at], before = words[at - 1];
    if (before.starts_with("-") &&
        is_contained({"o", "out", "known", "seeds"}, before.ltrim('-')))
      continue;
    if (command == "fuzz") {
      if (std::optional<TargetId> id = targetNamed(word))
        used.set(*id);
      continue;
    }
    // A pipe can be read only once.
    if (!sys::fs::is_regular_file(word) && !sys::fs::is_directory(word))
      continue;
    for (const std::string &file : expectedToOptional(listCaseFiles(word))
                                       .value_or(std::vector<std::string>()))
      used.set(targetOfFile(file));
  }
  return used.any() ? used : used.set(kConversion);
}

size_t rollfuzz::mostFuzzedBytes(TargetId id) {
  return rowOf(id).absent.maxBytes;
}

Expected<const Target &> rollfuzz::findTarget(StringRef name) {
  std::optional<TargetId> id = targetNamed(name);
  if (!id)
    return makeError("unknown target '" + name + "'; there are: " +
                     join(to_vector_of<StringRef>(kTargetNames), ", "));
  if (!hasTarget(*id))
    return makeError(whyMissing(*id));
  return *rowOf(*id).linked;
}

Expected<InputRef> rollfuzz::loadInput(StringRef path) {
  // One byte past a limit is enough to refuse the file.
  Expected<std::string> text = readFile(path, kMostBytes + 1);
  if (!text)
    return text.takeError();
  TargetId id = targetOfText(*text);
  const Row &row = rowOf(id);
  if (text->size() > row.mostBytes)
    return makeError(path + ": a " + kTargetNames[id] +
                     " case may have at most " + Twine(row.mostBytes) +
                     " bytes");
  if (!row.linked)
    return std::make_shared<UnrunnableInput>(id, *text);
  Expected<InputRef> input = row.linked->read(*text, path);
  if (input || id != kConversion || StringRef(*text).contains("rollfuzz."))
    return input;
  return makeError(toString(input.takeError()) +
                   "; to check ordinary IR, start it with a line '" +
                   rowOf(kPass).marker + "-- PASSES %s'");
}

Expected<InputRef> rollfuzz::loadRunnableInput(StringRef path) {
  Expected<InputRef> input = loadInput(path);
  std::string missing = input ? (*input)->findMissingApi() : "";
  if (!missing.empty())
    return makeError(path + ": " + missing);
  return input;
}
