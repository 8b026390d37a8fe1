// One conversion that lowers all the families of Lowering.cpp.

#ifndef ROLLFUZZ_COST_LOWERING_H
#define ROLLFUZZ_COST_LOWERING_H

#include "src/cost/Families.h"

#include "mlir/Transforms/DialectConversion.h"

namespace rollfuzz {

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

#endif // ROLLFUZZ_COST_LOWERING_H
