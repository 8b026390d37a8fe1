#include "src/targets/conversion/ConversionTarget.h"

#include "src/executor/Isolate.h"
#include "src/protocol/Behaviour.h"
#include "src/protocol/Json.h"
#include "src/support/Fault.h"
#include "src/support/Files.h"
#include "src/support/Version.h"
#include "src/targets/conversion/Check.h"
#include "src/targets/conversion/Misuse.h"
#include "src/targets/conversion/RollbackOff.h"
#include "src/targets/conversion/actions/ActionTable.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/case/Reader.h"
#include "src/targets/conversion/export/Export.h"
#include "src/targets/conversion/generate/Generate.h"
#include "src/targets/conversion/generate/Mutate.h"
#include "src/targets/conversion/generate/Shrink.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace rollfuzz;

namespace {
class ConversionInput : public Input {
public:
  explicit ConversionInput(Case data, bool allowsRollback = true)
      : data(std::move(data)), allowsRollback(allowsRollback) {}

  std::string print() const override { return printCase(data); }
  std::string findMissingApi() const override {
    return rollfuzz::findMissingApi(data);
  }
  void check(FindingLog &log) const override {
    if (allowsRollback)
      return checkCase(data, log);
    runWithRollbackOff(data, log);
  }

  bool isWorthKeeping() const override { return !data.options.large; }

  InputRef withRollbackOff() const override {
    return kIsModernMlir && !data.options.noRollback
               ? std::make_shared<ConversionInput>(data, false)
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

  Case data;
  bool allowsRollback;
};

struct ObservedInput : ConversionInput {
  using ConversionInput::ConversionInput;
  void check(FindingLog &log) const override { observeCase(data, log); }
};

struct DigestedInput : ConversionInput {
  using ConversionInput::ConversionInput;
  void check(FindingLog &log) const override {
    observeCase(data, log);
    log.verdict.trace = {llvm::utostr(
        llvm::xxh3_64bits(llvm::join(transcriptOf(log.verdict), "\n")))};
  }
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

static llvm::Expected<InputRef> readInput(llvm::StringRef text,
                                          llvm::StringRef file) {
  llvm::Expected<Case> input = readConversionCase(text, file);
  if (input)
    return asInput(std::move(*input));
  if (text.contains("rollfuzz."))
    return input.takeError();
  return makeError(toString(input.takeError()) +
                   "; to check ordinary IR, start it with a line '// RUN: "
                   "rollfuzz opt -- PASSES %s'");
}

static const Case &dataOf(const Input *input) {
  return static_cast<const ConversionInput *>(input)->data;
}

static llvm::Expected<std::string> serveExport(const Request &request,
                                               const Input *input) {
  const llvm::StringSet<> &known = *request.options.known;
  Verdict verdict = checkIsolated(*input, CheckOptions::inFull(known));
  const Finding *finding = verdict.find(request.signature);
  std::string origin = llvm::sys::path::filename(request.file).str();
  if (activeFault >= 0)
    origin += ", with the planted fault " + activeFaultName().str();
  llvm::Expected<std::string> text =
      finding ? exportTest(dataOf(input), *finding, known, origin)
              : makeError("the case does not show " + request.signature);
  if (!text)
    return makeError(request.file + ": " + toString(text.takeError()));
  return text;
}

static llvm::Expected<std::string> serveObserve(const Request &request,
                                                const Input *) {
  std::vector<InputRef> inputs;
  for (const std::string &text : llvm::drop_begin(request.words)) {
    llvm::Expected<Case> input = readConversionCase(text, "a case");
    if (!input)
      return input.takeError();
    inputs.push_back(std::make_shared<ObservedInput>(std::move(*input)));
  }
  return encodeLine(checkEach(inputs, request.options));
}

static llvm::Expected<std::string> serveSmaller(const Request &,
                                                const Input *input) {
  std::vector<std::string> texts;
  input->shrunk([&](const Input &smaller) {
    texts.push_back(smaller.print());
    return false;
  });
  return encodeLine(texts);
}

static Case neighbourOf(Case origin, Random &random) {
  constexpr int kMostMutations = 6;
  for (int count = random.between(1, kMostMutations); count > 0; --count)
    mutateCase(origin, random);
  return origin;
}

static std::vector<Case> generateCases(const Request &request,
                                       const Input *origin) {
  Random random(std::stoull(request.words.at(1)));
  std::vector<Case> cases;
  while (cases.size() < std::stoul(request.words.at(2))) {
    Case made =
        origin ? neighbourOf(dataOf(origin), random) : generateCase(random);
    // The oracles cannot judge a misuse, so only a comparison gains from many.
    if (!origin && random.percent(25))
      addMisuse(made, random);
    if (findMissingApi(made).empty())
      cases.push_back(std::move(made));
  }
  return cases;
}

static llvm::Expected<std::string> serveGenerate(const Request &request,
                                                 const Input *origin) {
  return encodeLine(
      llvm::map_to_vector(generateCases(request, origin), printCase));
}

static llvm::Expected<std::string> serveDigest(const Request &request,
                                               const Input *origin) {
  std::vector<InputRef> inputs;
  for (Case &made : generateCases(request, origin))
    inputs.push_back(std::make_shared<DigestedInput>(std::move(made)));
  std::vector<uint64_t> digests;
  // Each release of MLIR draws other cases, so its digests are its own.
  for (const Verdict &verdict : checkEach(inputs, request.options))
    digests.push_back(isReference(verdict)
                          ? std::stoull(verdict.trace.front()) + kMlirVersion
                          : 0);
  return encodeLine(digests);
}

static constexpr Service kServices[] = {
    {kObserveService, serveObserve},
    {kSmallerService, serveSmaller},
    {kGenerateService, serveGenerate},
    {kDigestService, serveDigest},
    {"export", serveExport},
    {"misuse",
     [](const Request &, const Input *) -> llvm::Expected<std::string> {
       return tabulateMisuse();
     }},
    {"payload",
     [](const Request &, const Input *input) -> llvm::Expected<std::string> {
       return printIR(dataOf(input).payload);
     }}};

const Target rollfuzz::kTarget{
    kMaxCaseBytes,
    readInput,
    [](Random &random) { return asInput(generateCase(random)); },
    /*hasSymptoms=*/true,
    kServices,
    /*runCommand=*/nullptr,
    /*makeHastyTest=*/nullptr,
    /*findClues=*/nullptr,
    /*favoursUndos=*/true,
    /*adopt=*/nullptr,
    /*newCaseChance=*/45};
