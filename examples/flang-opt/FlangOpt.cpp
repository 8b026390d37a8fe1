// Flang's dialects and passes in an opt tool that rollfuzz checks. See
// scripts/checks/flang.

#include "rollfuzz/OptMain.h"

#include "flang/Optimizer/CodeGen/CodeGen.h"
#include "flang/Optimizer/HLFIR/Passes.h"
#include "flang/Optimizer/OpenMP/Passes.h"
#include "flang/Optimizer/Support/InitFIR.h"
#include "flang/Optimizer/Transforms/Passes.h"

int main(int argc, char **argv) {
  mlir::registerCanonicalizerPass();
  mlir::registerCSEPass();
  mlir::registerSCFToControlFlowPass();
  hlfir::registerHLFIRPasses();
  flangomp::registerFlangOpenMPPasses();
  fir::registerOptTransformPasses();
  fir::registerOptCodeGenPasses();

  mlir::DialectRegistry registry;
  fir::support::registerDialects(registry);
  fir::support::addFIRExtensions(registry);
  return rollfuzz::optMain(argc, argv, "Flang's optimizer\n", registry);
}
