// For ToolTest: a tool that parses its command line and opens its files itself.
// Its config adds a pass that no flag names, which crashes on some IR.

#include "rollfuzz/OptMain.h"

#include "mlir/Dialect/Transform/IR/TransformDialect.h"
#include "mlir/Dialect/Transform/Transforms/Passes.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Support/FileUtilities.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/ToolOutputFile.h"

using namespace mlir;

namespace {
struct HiddenPass : PassWrapper<HiddenPass, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(HiddenPass)

  StringRef getArgument() const override { return "hidden"; }
  void runOnOperation() override {
    getOperation()->setAttr("own.seen", UnitAttr::get(&getContext()));
    getOperation()->walk([](Operation *op) {
      if (op->getName().getStringRef() == "own.fatal")
        llvm::report_fatal_error("a fatal op");
    });
  }
};
} // namespace

int main(int argc, char **argv) {
  transform::registerInterpreterPass();
  DialectRegistry registry;
  registry.insert<transform::TransformDialect>();
  auto [inputName, outputName] =
      rollfuzz::registerAndParseCLIOptions(argc, argv, "configured", registry);
  if (getenv("WITHOUT_CONFIG"))
    return rollfuzz::optMain(argc, argv, inputName, outputName, registry);

  MlirOptMainConfig given = MlirOptMainConfig::createFromCLOptions(),
                    config = given;
  config.allowUnregisteredDialects(true);
  config.setPassPipelineSetupFn([&](PassManager &manager) {
    manager.addPass(std::make_unique<HiddenPass>());
    return given.setupPassPipeline(manager);
  });
  std::unique_ptr<llvm::MemoryBuffer> input = openInputFile(inputName);
  std::unique_ptr<llvm::ToolOutputFile> output = openOutputFile(outputName);
  if (!input || !output)
    return 1;
  output->keep();
  return rollfuzz::optMain(output->os(), std::move(input), registry, config);
}
