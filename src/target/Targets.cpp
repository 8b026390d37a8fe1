#include "src/target/Targets.h"

#include "src/probe/Version.h"
#include "src/support/Files.h"
#include "src/target/ConversionTarget.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace rollfuzz;

namespace rollfuzz {
/// Its address is null unless //src/transform is linked.
extern const Target kTransformTarget __attribute__((weak));
} // namespace rollfuzz

/// Users' own scripts may be much longer than a fuzzed case.
static constexpr size_t kMostTransformBytes = size_t{1} << 20;

static std::string whyNoTransformTarget() {
  if (kIsModernMlir)
    return "only `repro` and `reduce` take a transform case, and they need the "
           "program rollfuzz_transform";
  return std::string("the transform target needs MLIR 22, and this is ") +
         kMlirRelease;
}

namespace {
/// A transform case, in a build that can only say why it does not run.
class UnrunnableInput : public Input {
public:
  explicit UnrunnableInput(StringRef text) : text(text) {}

  const Target &target() const override {
    static constexpr Target kAbsent{"transform", 0, nullptr, nullptr};
    return kAbsent;
  }
  std::string print() const override { return text; }
  std::string findMissingApi() const override { return whyNoTransformTarget(); }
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
  InputRef copy() const { return std::make_shared<UnrunnableInput>(text); }
  std::string text;
};
} // namespace

bool rollfuzz::hasTransformTarget() { return &kTransformTarget != nullptr; }

/// scripts/rollfuzz has the same test.
static bool isTransformText(StringRef text) {
  return text.contains("transform.named_sequence");
}

bool rollfuzz::isTransformFile(StringRef path) {
  return isTransformText(
      expectedToOptional(readFile(path, kMostTransformBytes)).value_or(""));
}

CaseKinds rollfuzz::findCaseKinds(ArrayRef<const char *> words) {
  CaseKinds kinds;
  StringRef command = words.empty() ? "" : words.front();
  if (command != "fuzz" && command != "repro" && command != "reduce")
    return {false, true};
  for (size_t at = 1; at < words.size(); ++at) {
    StringRef word = words[at], before = words[at - 1];
    if (before.starts_with("-") &&
        is_contained({"o", "out", "known"}, before.ltrim('-')))
      continue;
    if (command == "fuzz") {
      kinds.transform |= word == "transform";
      continue;
    }
    // A pipe can be read only once.
    if (!sys::fs::is_regular_file(word) && !sys::fs::is_directory(word))
      continue;
    for (const std::string &file : expectedToOptional(listCaseFiles(word))
                                       .value_or(std::vector<std::string>()))
      (isTransformFile(file) ? kinds.transform : kinds.other) = true;
  }
  kinds.other |= !kinds.transform;
  return kinds;
}

Expected<const Target &> rollfuzz::findTarget(StringRef name) {
  if (name == kConversionTarget.name)
    return kConversionTarget;
  if (name != "transform")
    return makeError("unknown target '" + name +
                     "'; there are: conversion, transform");
  if (!hasTransformTarget())
    return makeError(whyNoTransformTarget());
  return kTransformTarget;
}

Expected<InputRef> rollfuzz::loadInput(StringRef path) {
  // One byte past a limit is enough to refuse the file.
  Expected<std::string> text = readFile(path, kMostTransformBytes + 1);
  if (!text)
    return text.takeError();
  if (!isTransformText(*text))
    return kConversionTarget.read(*text, path);
  if (text->size() > kMostTransformBytes)
    return makeError(path + ": a transform case may have at most " +
                     Twine(kMostTransformBytes) + " bytes");
  if (!hasTransformTarget())
    return std::make_shared<UnrunnableInput>(*text);
  return kTransformTarget.read(*text, path);
}

Expected<InputRef> rollfuzz::loadRunnableInput(StringRef path) {
  Expected<InputRef> input = loadInput(path);
  std::string missing = input ? (*input)->findMissingApi() : "";
  if (!missing.empty())
    return makeError(path + ": " + missing);
  return input;
}
