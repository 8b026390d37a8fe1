// Inputs of any size, and one conversion that lowers them all.

#ifndef ROLLFUZZ_COST_FAMILIES_H
#define ROLLFUZZ_COST_FAMILIES_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Transforms/DialectConversion.h"

namespace rollfuzz {

/// The input is `first`, then `repeated` for each number from 1 to the count,
/// then `closing` as often, and then `last`. `$` stands for the number, `<<`
/// for the one before, and `>>` for the one after; in `last`, `$` is one past
/// the count. The converter widens an i32, and splits an i16.
struct Family {
  const char *name;
  /// The smaller count at which its cost is measured.
  int size;
  const char *first, *repeated, *last = "", *closing = "";

  mlir::OwningOpRef<mlir::ModuleOp> parse(mlir::MLIRContext &context,
                                          int count) const;
};

llvm::ArrayRef<Family> allFamilies();

/// The last has rollback on. A listener makes the driver move ops one by one.
inline constexpr std::array kModes{"rollback", "no-rollback", "listener"};

/// What a pass sets up once, and shares among its threads.
class Lowering {
public:
  explicit Lowering(mlir::MLIRContext &context);
  mlir::LogicalResult apply(mlir::ModuleOp module, llvm::StringRef mode) const;
  /// Beyond the families' types, it drops an f16, refuses an f64, and has no
  /// rule for an f32.
  const mlir::TypeConverter &converter() const { return types; }

private:
  mlir::TypeConverter types;
  mlir::ConversionTarget target;
  mlir::FrozenRewritePatternSet patterns;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_COST_FAMILIES_H
