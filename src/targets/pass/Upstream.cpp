// The host with all of upstream's dialects and passes. Only mlir-opt's `main`
// knows the test ones, so the build renames it and its last call; see
// bazel/mlir.BUILD.

#include "src/support/Version.h"
#include "src/targets/pass/run/Host.h"
#include "src/targets/pass/run/Settings.h"

#include "mlir/IR/DialectRegistry.h"
#include "mlir/Support/LogicalResult.h"

#if LLVM_VERSION_MAJOR >= 22
#include "src/targets/pass/Transforms.h"
#endif

using namespace rollfuzz;
using namespace rollfuzz::passes;

static Host upstream;

extern "C" int rollfuzzUpstreamMain(int argc, char **argv);

mlir::LogicalResult
takeRegistry(int, char **, llvm::StringRef title,
             mlir::DialectRegistry &registry) asm("rollfuzzTakeRegistry");

mlir::LogicalResult takeRegistry(int, char **, llvm::StringRef title,
                                 mlir::DialectRegistry &registry) {
  upstream = {kRollfuzzOpt.str(), title.str(),
              new mlir::DialectRegistry(std::move(registry))};
#if LLVM_VERSION_MAJOR >= 22
  upstream.watchTransforms = watchTransforms;
#endif
  return mlir::success();
}

const Host &passes::host() {
  if (!upstream.registry)
    rollfuzzUpstreamMain(0, nullptr);
  return upstream;
}
