#include "src/targets/pass/run/Tool.h"

#include "src/support/Files.h"
#include "src/targets/pass/run/Host.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static Tool parseArguments(ArrayRef<std::string> arguments) {
  // The pool and the observer serve one thread.
  std::string noThreads = "--mlir-disable-threading";
  std::vector<std::string> words{host().command, noThreads};
  llvm::append_range(words, arguments);
  if (!llvm::is_contained(arguments, "--"))
    words.push_back(noThreads);
  // Options may keep pointers into their words.
  static std::vector<std::string> kept = std::move(words);
  SmallVector<char *> argv =
      llvm::map_to_vector(kept, [](std::string &word) { return word.data(); });
  Tool tool;
  std::tie(tool.inputPath, tool.outputPath) = registerAndParseCLIOptions(
      argv.size(), argv.data(), host().title, *host().registry);
  MlirOptMainConfig config = MlirOptMainConfig::createFromCLOptions();
  tool.inputMarker = config.inputSplitMarker();
  tool.outputMarker = std::as_const(config).outputSplitMarker();
  tool.readsInput = llvm::none_of(arguments, [](StringRef word) {
    return word.starts_with("-") &&
           llvm::is_contained({"show-dialects", "list-passes"},
                              word.ltrim('-'));
  });
  tool.run = [config](llvm::MemoryBufferRef input, raw_ostream &output,
                      Tool::Instrument instrument) {
    MlirOptMainConfig watched = config;
    watched.setPassPipelineSetupFn([&](PassManager &manager) {
      instrument(manager);
      return config.setupPassPipeline(manager);
    });
    return succeeded(MlirOptMain(output,
                                 llvm::MemoryBuffer::getMemBuffer(input),
                                 *host().registry, watched));
  };
  return tool;
}

const Tool &passes::toolForArguments(ArrayRef<std::string> arguments) {
  static const Tool &tool = *new Tool(parseArguments(arguments));
  return tool;
}

static llvm::Expected<Tool> parsePipeline(StringRef pipeline) {
  DialectRegistry &registry = *host().registry;
  std::string problem;
  llvm::raw_string_ostream problems(problem);
  FailureOr<OpPassManager> parsed = parsePassPipeline(pipeline, problems);
  if (failed(parsed))
    return makeError("the pipeline '" + pipeline +
                     "' is not valid: " + StringRef(problem).trim());
  auto context =
      std::make_shared<MLIRContext>(registry, MLIRContext::Threading::DISABLED);
  DialectRegistry needed;
  parsed->getDependentDialects(needed);
  context->appendDialectRegistry(needed);
  for (StringRef name : context->getAvailableDialects())
    if (needed.getDialectAllocator(name))
      context->getOrLoadDialect(name);
  for (StringRef name : {"arith", "cf", "func", "memref", "scf"})
    context->getOrLoadDialect(name);
  Tool tool;
  tool.run = [context, passes = *parsed](llvm::MemoryBufferRef input,
                                         raw_ostream &output,
                                         Tool::Instrument instrument) {
    OwningOpRef<ModuleOp> module = parseSourceString<ModuleOp>(
        input.getBuffer(), context.get(), input.getBufferIdentifier());
    PassManager manager(context.get());
    static_cast<OpPassManager &>(manager) = passes;
    instrument(manager);
    if (!module || failed(manager.run(*module)))
      return false;
    module->print(output);
    return true;
  };
  return tool;
}

llvm::Expected<const Tool &> passes::toolForPipeline(StringRef pipeline) {
  static auto &tools = *new llvm::StringMap<Tool>;
  if (auto found = tools.find(pipeline); found != tools.end())
    return found->second;
  llvm::Expected<Tool> tool = parsePipeline(pipeline);
  if (!tool)
    return tool.takeError();
  return tools[pipeline] = std::move(*tool);
}

SmallVector<StringRef> passes::splitAt(StringRef text, StringRef marker) {
  if (marker.empty())
    return {text};
  SmallVector<StringRef> parts;
  size_t start = 0;
  for (size_t at = 0; (at = text.find(marker, at)) != StringRef::npos;) {
    size_t end = std::exchange(at, at + marker.size());
    // A longer rule of dashes is an ordinary comment.
    if (text.substr(at).starts_with(marker.take_back()))
      continue;
    parts.push_back(text.slice(std::exchange(start, at), end));
  }
  parts.push_back(text.substr(start));
  return parts;
}
