#include "src/targets/pass/run/Tool.h"

#include "src/targets/pass/run/Host.h"

#include "mlir/Pass/PassManager.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/CommandLine.h"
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
  auto &kept = *new std::vector<std::string>(std::move(words));
  SmallVector<char *> argv =
      llvm::map_to_vector(kept, [](std::string &word) { return word.data(); });
  Tool tool;
  tool.arguments = arguments;
  std::tie(tool.inputPath, tool.outputPath) = registerAndParseCLIOptions(
      argv.size(), argv.data(), host().title, *host().registry);
  MlirOptMainConfig config = MlirOptMainConfig::createFromCLOptions();
  if (host().adjust)
    host().adjust(tool, config);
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

static const Tool *parsed = nullptr;

void passes::forgetArguments() {
  if (std::exchange(parsed, nullptr))
    llvm::cl::ResetAllOptionOccurrences();
}

const Tool &passes::toolForArguments(ArrayRef<std::string> arguments) {
  static auto &last = *new std::vector<std::string>;
  if (!parsed || arguments != ArrayRef(last)) {
    forgetArguments();
    last = arguments;
    parsed = new Tool(parseArguments(arguments));
  }
  return *parsed;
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
