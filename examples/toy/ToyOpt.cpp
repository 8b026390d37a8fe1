// The dialects and passes that toyc uses, in an opt tool that rollfuzz checks.

#include "rollfuzz/OptMain.h"

#include "toy/Dialect.h"
#include "toy/Passes.h"

#include "mlir/Dialect/Affine/Transforms/Passes.h"
#include "mlir/Dialect/Func/Extensions/AllExtensions.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/Transforms/InlinerInterfaceImpl.h"
#include "mlir/Dialect/LLVMIR/Transforms/Passes.h"
#include "mlir/Transforms/Passes.h"

int main(int argc, char **argv) {
  // A reproducer names its passes, so each must be registered.
  mlir::registerPass(mlir::toy::createShapeInferencePass);
  mlir::registerPass(mlir::toy::createLowerToAffinePass);
  mlir::registerPass(mlir::toy::createLowerToLLVMPass);
  mlir::registerTransformsPasses();
  mlir::affine::registerAffinePasses();
  mlir::LLVM::registerLLVMPasses();

  mlir::DialectRegistry registry;
  registry.insert<mlir::toy::ToyDialect, mlir::func::FuncDialect>();
  mlir::func::registerAllExtensions(registry);
  mlir::LLVM::registerInlinerInterface(registry);
  return rollfuzz::optMain(argc, argv, "Toy's passes\n", registry);
}
