// What the runs in a process share.

#ifndef ROLLFUZZ_CONVERSION_RUN_ENVIRONMENT_H
#define ROLLFUZZ_CONVERSION_RUN_ENVIRONMENT_H

#include "src/targets/conversion/case/PayloadDialect.h"

#include "llvm/Support/ThreadPool.h"

namespace rollfuzz {

struct Environment {
  /// The last one may be destroyed by this, so no run may be in progress.
  static Environment &forNewRun();

  /// For a case that turns threading on. Printing an op in a diagnostic
  /// verifies it in parallel, and a real thread would not repeat.
  llvm::SingleThreadExecutor threads{llvm::hardware_concurrency(1)};
  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
  PayloadDialect &dialect = *context.getOrLoadDialect<PayloadDialect>();
  /// Its argument stands in for operands that are defined later.
  mlir::Block placeholders;

private:
  Environment();
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_ENVIRONMENT_H
