#include "rollfuzz/OptMain.h"

#include "src/alloc/Pool.h"
#include "src/targets/pass/Opt.h"
#include "src/targets/pass/run/Host.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/Path.h"

using namespace rollfuzz;
using namespace rollfuzz::passes;

static Host own;

const Host &passes::host() { return own; }

/// A shared libMLIR binds its calls to its own copies, and nothing is checked.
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
  own = {llvm::sys::path::filename(argv[0]).str(), title.str(), &registry};
  std::vector<std::string> words(argv + 1, argv + argc);
  if (!llvm::is_contained(words, "--"))
    words.insert(words.begin(), "--");
  return runOpt({argv[0]}, words);
}
