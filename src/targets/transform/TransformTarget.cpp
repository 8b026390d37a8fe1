// The target `transform`: generated scripts, on the transform interpreter.

#include "src/executor/Target.h"

#include "src/support/ExitStatus.h"
#include "src/targets/transform/Check.h"
#include "src/targets/transform/Generate.h"
#include "src/targets/transform/Run.h"
#include "src/targets/transform/Shrink.h"

#include <unistd.h>

using namespace rollfuzz;
using namespace rollfuzz::handles;

namespace {
/// It keeps the text as it was given, so that reports name the file's lines.
class TransformInput : public Input {
public:
  explicit TransformInput(std::string text) : text(std::move(text)) {}

  static InputRef of(const Lines &lines) {
    return std::make_shared<TransformInput>(joinLines(lines));
  }

  std::string print() const override { return text; }
  void check(FindingLog &log) const override { checkCase(text, log); }

  InputRef mutated(Random &random) const override {
    Lines lines = splitLines(text);
    mutateCase(lines, random);
    return of(lines);
  }

  InputRef crossedWith(const Input &donor, Random &) const override {
    Lines lines = splitLines(text);
    crossCases(lines, splitLines(donor.print()));
    return of(lines);
  }

  InputRef rescheduled(Random &random) const override {
    Lines lines = splitLines(text);
    writeHeader(lines,
                {readHeader(text).expensiveChecks, generateReuse(random)});
    return of(lines);
  }

  InputRef
  shrunk(llvm::function_ref<bool(const Input &)> isInteresting) const override {
    return of(shrinkCase(splitLines(text), [&](const Lines &lines) {
      std::string candidate = joinLines(lines);
      return !llvm::errorToBool(checkSyntax(candidate, "")) &&
             isInteresting(TransformInput(candidate));
    }));
  }

private:
  std::string text;
};

/// If these did not parse, a campaign would check nothing and find nothing.
class GeneratedInput : public TransformInput {
public:
  using TransformInput::TransformInput;

  void check(FindingLog &log) const override {
    TransformInput::check(log);
    if (log.verdict.ending != Ending::Abandoned)
      return;
    if (llvm::Error error = checkSyntax(print(), "case")) {
      llvm::errs() << print() << "rollfuzz: this MLIR refuses the generated "
                   << toString(std::move(error)) << '\n';
      _exit(kTrouble);
    }
  }
};
} // namespace

const Target rollfuzz::kTarget{
    kMaxTextBytes,
    [](llvm::StringRef text, llvm::StringRef file) -> llvm::Expected<InputRef> {
      text.consume_front("\xEF\xBB\xBF");
      if (llvm::Error error = checkSyntax(text, file))
        return std::move(error);
      return std::make_shared<TransformInput>(text.str());
    },
    [](Random &random) -> InputRef {
      return std::make_shared<GeneratedInput>(joinLines(generateCase(random)));
    },
    /*hasSymptoms=*/true};
