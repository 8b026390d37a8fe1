#include "src/targets/pass/seeds/Reproducer.h"

#include "src/support/Files.h"
#include "src/targets/pass/Case.h"
#include "src/targets/pass/run/Host.h"
#include "src/targets/pass/run/Pipeline.h"
#include "src/targets/pass/run/Text.h"

#include "mlir/IR/AsmState.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static constexpr StringLiteral kResource = "mlir_reproducer", kOpening = "{-#";

bool passes::isReproducer(StringRef text) {
  return isBytecode(text) ? text.contains(kResource)
                          : text.count(kOpening) == 1 &&
                                text.split(kOpening).second.contains(kResource);
}

bool passes::isBareReproducer(StringRef text) {
  return isReproducer(text) && !text.contains("RUN:");
}

bool passes::isReproducerFlag(StringRef word) {
  return word.starts_with("-") && word.ltrim('-') == "run-reproducer";
}

llvm::Expected<Reproducer> passes::readReproducer(StringRef text,
                                                  StringRef file) {
  StringRef ahead = isBytecode(text) ? "" : text.split(kOpening).first;
  std::string resources = text.substr(ahead.size()).str(), pipeline,
              problem = "it names no pipeline";
  std::unique_ptr<MLIRContext> context = makeContext();
  ScopedDiagnosticHandler handler(context.get(), [&](Diagnostic &diagnostic) {
    if (diagnostic.getSeverity() == DiagnosticSeverity::Error)
      problem = diagnostic.str();
  });
  ParserConfig config(context.get());
  config.attachResourceParser(kResource, [&](AsmParsedResourceEntry &entry) {
    if (entry.getKey() != "pipeline")
      return success();
    FailureOr<std::string> value = entry.parseAsString();
    pipeline = StringRef(value.value_or("")).trim();
    return LogicalResult(value);
  });
  Block block;
  if (failed(parseSourceString(resources, &block, config)) || pipeline.empty())
    return makeError(file + ":" + Twine(ahead.count('\n') + 1) +
                     ": in the reproducer: " + problem);

  Reproducer read{{kPipelineFlag.str() + pipeline}};
  if (!StringRef(pipeline).starts_with("builtin.module("))
    read.arguments.emplace_back("--no-implicit-module");
  if (isBytecode(text))
    read.ir = block.empty() ? "" : printIfValid(&block.front());
  else
    read.ir = text.contains("dialect_resources") ? text : ahead;
  return read;
}

llvm::Expected<std::string> passes::testOfReproducer(StringRef text,
                                                     StringRef file) {
  llvm::Expected<Reproducer> read = readReproducer(text, file);
  if (!read)
    return read.takeError();
  if (llvm::Error error = checkArguments(read->arguments))
    return makeError(
        file + ": in the reproducer: " + toString(std::move(error)) +
        (host().path.empty() ? "; for your own passes, add --tool" : ""));
  Settings settings;
  settings.forceMask = kEveryAttempt;
  settings.executes = true;
  settings.toolArguments = read->arguments;
  return read->ir + "\n" + printRunLine(host().command, settings);
}
