// To cast several values back to one, the commit asks which of them comes last.
// That goes wrong unless they are defined together, or in linked blocks.

#ifndef ROLLFUZZ_DRIVER_KNOWN_CASTINERASEDBLOCK_H
#define ROLLFUZZ_DRIVER_KNOWN_CASTINERASEDBLOCK_H

#include "src/driver/known/KnownBugs.h"

#include "mlir/IR/Operation.h"

namespace rollfuzz::known {

struct CastInErasedBlock : KnownBug {
  static bool castsInErasedBlock(const Addresses &replacements) {
    auto values =
        llvm::map_range(replacements, mlir::Value::getFromOpaquePointer);
    auto definerOf = [](mlir::Value value) {
      return std::pair(value.getDefiningOp(), value.getParentBlock());
    };
    return !llvm::all_equal(llvm::map_range(values, definerOf)) &&
           llvm::any_of(values, [](mlir::Value value) {
             return value.getParentBlock() && !value.getParentRegion();
           });
  }

  void commitBegins(const Step &step) override {
    if (llvm::any_of(run->replacements, castsInErasedBlock))
      run->foresee(
          {Oracle::Sanity, "crash", "cast-in-erased-block"}, Severity::Crash,
          "the commit asks for dominance in an unlinked block, to replace {0}",
          {step.subject}, KnownBugs::Until::StepEnds);
  }
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_CASTINERASEDBLOCK_H
