#include "src/target/ConversionTarget.h"

#include "src/actions/ActionTable.h"
#include "src/case/Printer.h"
#include "src/case/Reader.h"
#include "src/generate/Generate.h"
#include "src/generate/Mutate.h"
#include "src/generate/Shrink.h"
#include "src/probe/Version.h"
#include "src/run/Check.h"
#include "src/run/RollbackOff.h"

using namespace rollfuzz;

namespace {
class ConversionInput : public Input {
public:
  explicit ConversionInput(Case data, bool allowsRollback = true)
      : data(std::move(data)), allowsRollback(allowsRollback) {}

  const Target &target() const override { return kConversionTarget; }
  std::string print() const override { return printCase(data); }
  std::string findMissingApi() const override {
    return rollfuzz::findMissingApi(data);
  }
  void check(FindingLog &log) const override {
    if (allowsRollback)
      return checkCase(data, log);
    runWithRollbackOff(data, log);
  }

  InputRef withRollbackOff() const override {
    return kIsModernMlir ? std::make_shared<ConversionInput>(data, false)
                         : nullptr;
  }

  InputRef mutated(Random &random) const override {
    Case copy = data;
    mutateCase(copy, random);
    return asInput(std::move(copy));
  }

  InputRef crossedWith(const Input &donor, Random &random) const override {
    Case copy = data;
    crossCases(copy, static_cast<const ConversionInput &>(donor).data, random);
    return asInput(std::move(copy));
  }

  InputRef rescheduled(Random &random) const override {
    Case copy = data;
    copy.options.reuse = generateReuse(random);
    return asInput(std::move(copy));
  }

  InputRef
  shrunk(llvm::function_ref<bool(const Input &)> isInteresting) const override {
    return asInput(shrinkCase(data, [&](const Case &candidate) {
      return isInteresting(ConversionInput(candidate));
    }));
  }

private:
  Case data;
  bool allowsRollback;
};
} // namespace

InputRef rollfuzz::asInput(Case input) {
  return std::make_shared<ConversionInput>(std::move(input));
}

llvm::Expected<Case> rollfuzz::readConversionCase(llvm::StringRef text,
                                                  llvm::StringRef file) {
  return readCase(text, file,
                  [](llvm::StringRef name) { return findAction(name); });
}

const Target rollfuzz::kConversionTarget{
    "conversion", kMaxCaseBytes,
    [](llvm::StringRef text, llvm::StringRef file) -> llvm::Expected<InputRef> {
      llvm::Expected<Case> input = readConversionCase(text, file);
      if (!input)
        return input.takeError();
      return asInput(std::move(*input));
    },
    [](Random &random) { return asInput(generateCase(random)); },
    /*hasSymptoms=*/true};
