#include "src/targets/pass/execute/Functions.h"

#include "src/oracle/Traps.h"
#include "src/protocol/Json.h"
#include "src/targets/pass/generate/Mutations.h"
#include "src/targets/pass/run/Helper.h"
#include "src/targets/pass/run/Pipeline.h"
#include "src/targets/pass/run/Run.h"
#include "src/targets/pass/run/Text.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Verifier.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

namespace {
/// The texts follow its line as they are, since encoding them takes long.
struct Request {
  semantics::Comparison comparison;
  std::string file;
  size_t firstSize = 0;
  auto fields() { return std::tie(comparison, file, firstSize); }
};

struct Parsed {
  Parsed(StringRef text, StringRef file)
      : fresh(makeContextIfResourcesIn(text)),
        root(expectedToOptional(
                 parseIR(text, file, fresh ? *fresh : sharedContext()))
                 .value_or(nullptr)) {}

  std::unique_ptr<mlir::MLIRContext> fresh;
  OwnedIR root;
};
} // namespace

static std::string serveComparison(StringRef sent) {
  Request request;
  decodeLine(sent, request);
  StringRef texts = sent.split('\n').second,
            output = texts.substr(request.firstSize);
  Parsed before(texts.take_front(request.firstSize), "input");
  if (!before.root)
    return encodeLine(std::vector<FunctionResult>());
  // Types are compared by their addresses.
  OwnedIR after =
      expectedToOptional(parseIR(output, "output", *before.root->getContext()))
          .value_or(nullptr);
  bool hasOutput = after && !output.empty();
  if (!after)
    after = mlir::ModuleOp::create(before.root->getLoc()).getOperation();
  std::vector<FunctionResult> results = semantics::compareFunctions(
      before.root.get(), after.get(), request.comparison);
  for (FunctionResult &result : results)
    if (!hasOutput)
      result.reason = output.empty() ? "the passes give no output"
                                     : "the output does not parse";
  return encodeLine(std::move(results));
}

std::string passes::flagForPipeline(StringRef pipeline) {
  return kPipelineFlag.str() + (pipeline.starts_with("builtin.module(")
                                    ? pipeline.str()
                                    : "builtin.module(" + pipeline.str() + ")");
}

Original::Original(std::string ir, const Settings &settings)
    : text(std::move(ir)), settings(settings) {
  if (!settings.reference.empty())
    lowered = runHastily({"--allow-unregistered-dialect",
                          flagForPipeline(settings.reference)},
                         {text, "input"}, Plan())
                  .output;
}

std::vector<FunctionResult> Original::compareWith(StringRef output,
                                                  StringRef only,
                                                  StringRef suspect) const {
  bool hasReference = !settings.reference.empty();
  StringRef source = hasReference && !lowered.empty() ? lowered : text;
  Request request{{only.str(), suspect.str()}, "", source.size()};
  auto speaksOfWidth = [](StringRef words) {
    return words.contains("bitwidth") || words.contains("widest-int") ||
           words.contains("dlti.");
  };
  // Such a pass may leave only casts, above all when a pattern is left out.
  bool lowersToSpirv = any_of(settings.toolArguments, [](StringRef word) {
    return word.contains("to-spirv");
  });
  request.comparison.mayNarrowIndex =
      speaksOfWidth(text) || speaksOfWidth(settings.reference) ||
      any_of(settings.toolArguments, speaksOfWidth) || lowersToSpirv ||
      output.contains("spirv.");
  request.comparison.widensIntegers = lowersToSpirv;
  request.comparison.mayCompile = true;
  bool lacksReference = hasReference && lowered.empty();
  std::vector<FunctionResult> results{
      {"", FunctionResult::NotRun,
       "the interpreter, or a folder that it called, did not come to an end"}};
  decodeLine(askHelper(serveComparison,
                       encodeLine(request) + source.str() +
                           (lacksReference ? "" : output.str()),
                       kBlockedSeconds)
                 .value_or(""),
             results);
  for (FunctionResult &result : results)
    if (lacksReference)
      result.reason = "the pipeline of --reference fails";
  return results;
}

FunctionResult Original::compareOne(StringRef output, StringRef name,
                                    StringRef suspect) const {
  std::vector<FunctionResult> results = compareWith(output, name, suspect);
  return results.empty() ? FunctionResult() : results.front();
}

/// Isolates the function that is named, or else exposes the results of all.
static std::string serveEdit(StringRef sent) {
  Request request;
  decodeLine(sent, request);
  const std::string &only = request.comparison.only;
  Parsed input(sent.split('\n').second, request.file);
  mlir::Operation *root = input.root.get();
  std::string text;
  raw_string_ostream out(text);
  if (root &&
      (only.empty() ? exposeResults(root, /*evenIfUsed=*/false) &&
                          succeeded(mlir::verify(root))
                    : semantics::isolateFunction(root, only) != nullptr))
    root->print(out, mlir::OpPrintingFlags().enableDebugInfo());
  return text;
}

std::string passes::withResultsExposed(StringRef text, StringRef file) {
  return withOnlyFunction(text, file, "");
}

std::string passes::withOnlyFunction(StringRef text, StringRef file,
                                     StringRef name) {
  return askHelper(serveEdit,
                   encodeLine(Request{{name.str()}, file.str()}) + text.str(),
                   kBlockedSeconds)
      .value_or("");
}
