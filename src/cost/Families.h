// Inputs of any size, on which work is counted.

#ifndef ROLLFUZZ_COST_FAMILIES_H
#define ROLLFUZZ_COST_FAMILIES_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace rollfuzz {

/// The input is `first`, then `repeated` for each number from 1 to the count,
/// then `closing` as often, and then `last`. `$` stands for the number, `<<`
/// for the one before, and `>>` for the one after; in `last`, `$` is one past
/// the count.
struct Family {
  const char *name;
  /// The smaller count at which its cost is measured.
  int size;
  const char *first, *repeated, *last = "", *closing = "";

  mlir::OwningOpRef<mlir::ModuleOp> parse(mlir::MLIRContext &context,
                                          int count) const;
};

// A program links one set of these: Lowering.cpp, or Scripts.cpp.

llvm::ArrayRef<Family> allFamilies();
llvm::ArrayRef<const char *> allModes();

using Job = std::function<mlir::LogicalResult(mlir::ModuleOp)>;
/// Sets up, before any input is parsed, what runs an input in that mode.
Job prepareJob(mlir::MLIRContext &context, llvm::StringRef mode);

} // namespace rollfuzz

#endif // ROLLFUZZ_COST_FAMILIES_H
