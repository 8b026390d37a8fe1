#include "src/targets/transform/Dialects.h"

#include "mlir/Conversion/ArithToLLVM/ArithToLLVM.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/TransformOps/DialectExtension.h"
#include "mlir/Dialect/Linalg/Transforms/AllInterfaces.h"
#include "mlir/Dialect/Transform/DebugExtension/DebugExtension.h"
#include "mlir/Dialect/Transform/IR/TransformDialect.h"
#include "mlir/Interfaces/CastInterfaces.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassRegistry.h"

// Their own headers would bring in every op of their dialects.
namespace mlir {
namespace func {
void registerTransformDialectExtension(DialectRegistry &registry);
} // namespace func
namespace memref {
void registerTransformDialectExtension(DialectRegistry &registry);
} // namespace memref
namespace scf {
void registerTransformDialectExtension(DialectRegistry &registry);
} // namespace scf
std::unique_ptr<Pass> createCanonicalizerPass();
std::unique_ptr<Pass> createCSEPass();
} // namespace mlir

using namespace mlir;

void rollfuzz::handles::loadDialects(MLIRContext &context) {
  DialectRegistry registry;
  registry.insert<cf::ControlFlowDialect, func::FuncDialect,
                  transform::TransformDialect>();
  // Each extension loads the dialects whose ops it may create.
  func::registerTransformDialectExtension(registry);
  linalg::registerTransformDialectExtension(registry);
  memref::registerTransformDialectExtension(registry);
  scf::registerTransformDialectExtension(registry);
  transform::registerDebugExtension(registry);
  linalg::registerAllDialectInterfaceImplementations(registry);
  arith::registerConvertArithToLLVMInterface(registry);
  builtin::registerCastOpInterfaceExternalModels(registry);
  context.appendDialectRegistry(registry);
  context.loadAllAvailableDialects();
  registerPass([] { return createCanonicalizerPass(); });
  registerPass([] { return createCSEPass(); });
}
