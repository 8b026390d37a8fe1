// A pattern with no converter is promised replacements and never casts, but a
// cached cast of one value to several is handed to it.

#ifndef ROLLFUZZ_DRIVER_KNOWN_CASTSLEAKINTOREMAP_H
#define ROLLFUZZ_DRIVER_KNOWN_CASTSLEAKINTOREMAP_H

#include "src/driver/known/KnownBugs.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/SetVector.h"

namespace rollfuzz::known {

/// In its adaptor, where the reference oracle sees it.
inline const Signature kCastsLeakIntoAdaptor{Oracle::Reference, "adaptor",
                                             "cast-among-several"};
/// With a converter, as the inputs of a new cast.
inline const Signature kCastsLeakIntoCast{Oracle::Handover, "cast-inputs",
                                          "cast-among-several"};

/// Whether the values are just what this bug hands over: several, not all of
/// one op, each either `isDue` or made by the driver's casts of values that
/// are. The look-up would have passed over the results of one cast.
inline bool areCastsAmongSeveral(mlir::ValueRange values,
                                 llvm::function_ref<bool(mlir::Value)> isDue,
                                 llvm::function_ref<bool(mlir::Value)> isCast) {
  auto definer = [](mlir::Value value) { return value.getDefiningOp(); };
  if (llvm::all_equal(llvm::map_range(values, definer)))
    return false;
  llvm::SmallSetVector<mlir::Value, 8> sources;
  sources.insert(values.begin(), values.end());
  for (size_t at = 0; at < sources.size(); ++at) {
    mlir::Value value = sources[at];
    if (value && isDue(value))
      continue;
    mlir::Operation *cast = value && isCast(value) ? definer(value) : nullptr;
    if (!cast || cast->getNumOperands() == 0)
      return false;
    sources.insert(cast->operand_begin(), cast->operand_end());
  }
  return true;
}

struct CastsLeakIntoRemap : KnownBug {
  void nameRefusal(llvm::StringRef, std::string &suffix) override {
    if (auto call = run->intent->currentCall(); suffix.empty() && call &&
                                                call->idiom == Idiom::Remap &&
                                                !call->hasConverter)
      suffix = "/without-converter";
  }
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_CASTSLEAKINTOREMAP_H
