#include "rollfuzz/OptMain.h"

#include "src/alloc/Pool.h"
#include "src/protocol/Messages.h"
#include "src/protocol/Tool.h"
#include "src/support/Quoting.h"
#include "src/targets/pass/Opt.h"
#include "src/targets/pass/run/Host.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace rollfuzz;
using namespace rollfuzz::passes;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
extern "C" int LLVMFuzzerRunDriver(int *argc, char ***argv,
                                   int (*testOne)(const uint8_t *, size_t));

static Host own;

const Host &passes::host() { return own; }

/// A shared libMLIR that binds its calls to its own copies would leave nothing
/// checked.
static bool isOursThatRuns() {
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  PoolScope scope({});
  mlir::ModuleOp::create(mlir::UnknownLoc::get(&context)).erase();
  return !Pool::get().allObjects().empty();
}

int rollfuzz::optMain(int argc, char **argv, llvm::StringRef title,
                      mlir::DialectRegistry &registry) {
  if (!isOursThatRuns()) {
    llvm::errs() << "rollfuzz: this program must link MLIR's static libraries, "
                    "and not libMLIR.so\n";
    return 2;
  }
  const char *chosen = getenv(kToolVariable);
  own = {shellWord(llvm::sys::path::filename(argv[0])), title.str(), &registry,
         chosen ? chosen : llvm::sys::fs::getMainExecutable(argv[0], nullptr)};
  llvm::StringRef first = argc > 1 ? argv[1] : "";
  if (first == kIdentifyFlag) {
    llvm::outs() << kIdentityPrefix << libraryVersion() << '\n';
    return 0;
  }
  // The tool is then an executor like any other.
  if (first == kFuzzerFlag || (chosen && first.starts_with(kServeFlag)))
    return LLVMFuzzerRunDriver(&argc, &argv, LLVMFuzzerTestOneInput);
  std::vector<std::string> words(argv + 1, argv + argc);
  if (!llvm::is_contained(words, "--"))
    words.insert(words.begin(), "--");
  return runOpt({argv[0]}, words);
}
