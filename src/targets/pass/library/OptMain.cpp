#include "rollfuzz/OptMain.h"

#include "src/alloc/Pool.h"
#include "src/protocol/Messages.h"
#include "src/protocol/Tool.h"
#include "src/support/ExitStatus.h"
#include "src/support/Quoting.h"
#include "src/targets/pass/Opt.h"
#include "src/targets/pass/run/Host.h"
#include "src/targets/pass/run/Tool.h"

#ifdef ROLLFUZZ_CHECKS_TRANSFORMS
#include "src/targets/pass/Transforms.h"
#endif

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

#include <sys/mman.h>

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
extern "C" int LLVMFuzzerRunDriver(int *argc, char ***argv,
                                   int (*testOne)(const uint8_t *, size_t));

/// Flags of `opt` for each command that has no `--`, as under lit.
static constexpr const char *kToolFlagsVariable = "ROLLFUZZ_TOOL_FLAGS";

static Host own;
/// As `main` got it.
static MutableArrayRef<char *> commandLine;
/// What `registerAndParseCLIOptions` has returned.
static std::pair<std::string, std::string> parsedFiles;

const Host &passes::host() { return own; }

static int refuse(const Twine &why) {
  errs() << "rollfuzz: " << why << '\n';
  return kTrouble;
}

/// A shared libMLIR that binds its calls to its own copies would leave nothing
/// checked.
static bool isOursThatRuns() {
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  PoolScope scope({});
  mlir::ModuleOp::create(mlir::UnknownLoc::get(&context)).erase();
  return !Pool::get().allObjects().empty();
}

static void becomeHost(int argc, char **argv, StringRef title,
                       mlir::DialectRegistry &registry) {
  const char *chosen = getenv(kToolVariable);
  commandLine = {argv, static_cast<size_t>(argc)};
  own = {shellWord(sys::path::filename(argv[0])), title.str(), &registry,
         chosen ? chosen : sys::fs::getMainExecutable(argv[0], nullptr)};
#ifdef ROLLFUZZ_CHECKS_TRANSFORMS
  own.watchTransforms = watchTransforms;
#endif
}

static StringRef firstArgument() {
  return commandLine.size() > 1 ? commandLine[1] : "";
}

/// The tool is then an executor like any other, and each case has arguments.
static bool isStartedByEngine() {
  StringRef first = firstArgument();
  return first == kIdentifyFlag || first == kFuzzerFlag ||
         (getenv(kToolVariable) && first.starts_with(kServeFlag));
}

/// rollfuzz's flags, `--`, and the tool's arguments.
static std::vector<std::string> wordsForOpt() {
  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  SmallVector<const char *> words;
  if (!is_contained(commandLine, StringRef("--"))) {
    if (const char *flags = getenv(kToolFlagsVariable))
      cl::TokenizeGNUCommandLine(flags, saver, words);
    words.push_back("--");
  }
  append_range(words, commandLine.drop_front());
  return {words.begin(), words.end()};
}

static int run() {
  if (!isOursThatRuns())
    return refuse("this program must link MLIR's static libraries, and not "
                  "libMLIR.so");
  if (firstArgument() == kIdentifyFlag) {
    outs() << kIdentityPrefix << libraryVersion() << '\n';
    return 0;
  }
  if (!isStartedByEngine())
    return runOpt({commandLine[0]}, wordsForOpt());
  int argc = commandLine.size();
  char **argv = commandLine.data();
  return LLVMFuzzerRunDriver(&argc, &argv, LLVMFuzzerTestOneInput);
}

int rollfuzz::optMain(int argc, char **argv, StringRef title,
                      mlir::DialectRegistry &registry) {
  becomeHost(argc, argv, title, registry);
  return run();
}

static std::vector<std::string> givenArguments() {
  if (isStartedByEngine())
    return {"/dev/null"};
  std::vector<std::string> words = wordsForOpt();
  return {find(words, "--") + 1, words.end()};
}

std::pair<std::string, std::string>
rollfuzz::registerAndParseCLIOptions(int argc, char **argv, StringRef title,
                                     mlir::DialectRegistry &registry) {
  becomeHost(argc, argv, title, registry);
  const Tool &tool = toolForArguments(givenArguments());
  return parsedFiles = {tool.inputPath, tool.outputPath};
}

static int refuseOtherParser() {
  return refuse("this form of optMain needs the command line to be parsed by "
                "rollfuzz::registerAndParseCLIOptions");
}

int rollfuzz::optMain(int, char **, StringRef inputFilename,
                      StringRef outputFilename,
                      mlir::DialectRegistry &registry) {
  if (commandLine.empty())
    return refuseOtherParser();
  if (inputFilename != parsedFiles.first ||
      outputFilename != parsedFiles.second)
    return refuse("optMain takes the file names that "
                  "registerAndParseCLIOptions has returned");
  own.registry = &registry;
  return run();
}

/// A case has other arguments than those that `given` was made from. They
/// decide how its file is read, and `given` what is done with the IR.
static void carryOver(const mlir::MlirOptMainConfig &given,
                      mlir::MlirOptMainConfig &parsed) {
  parsed.setPassPipelineSetupFn([&given](mlir::PassManager &manager) {
    return given.setupPassPipeline(manager);
  });
  if (given.shouldAllowUnregisteredDialects())
    parsed.allowUnregisteredDialects(true);
  if (given.shouldUseExplicitModule())
    parsed.useExplicitModule(true);
  if (!given.shouldVerifyPasses())
    parsed.verifyPasses(false);
  if (!given.getIrdlFile().empty())
    parsed.setIrdlFile(given.getIrdlFile());
}

int rollfuzz::optMain(raw_ostream &outputStream,
                      std::unique_ptr<MemoryBuffer> buffer,
                      mlir::DialectRegistry &registry,
                      const mlir::MlirOptMainConfig &config) {
  if (commandLine.empty())
    return refuseOtherParser();
  // The passes run in a child process, which cannot write to just any stream.
  std::string output =
      &outputStream == &outs()
          ? "-"
          : "/proc/self/fd/" + std::to_string(memfd_create("output", 0));
  own.registry = &registry;
  own.input = buffer.get();
  own.adjust = [&](Tool &tool, mlir::MlirOptMainConfig &parsed) {
    if (tool.arguments != givenArguments())
      return carryOver(config, parsed);
    parsed = config;
    tool.outputPath = output;
  };
  forgetArguments();
  int status = run();
  if (output == "-")
    return status;
  ErrorOr<std::unique_ptr<MemoryBuffer>> written =
      MemoryBuffer::getFile(output);
  if (!written)
    return refuse("the output is lost: " + written.getError().message());
  outputStream << (*written)->getBuffer();
  return status;
}
