// The public conversion API, spelled once for every supported MLIR.

#ifndef ROLLFUZZ_CONVERSION_RUN_COMPAT_H
#define ROLLFUZZ_CONVERSION_RUN_COMPAT_H

#include "src/support/Version.h"
#include "src/targets/conversion/case/Case.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Transforms/DialectConversion.h"

namespace rollfuzz {

/// Builds values of the given types from the given inputs, or none.
using BuildValues = std::function<llvm::SmallVector<mlir::Value>(
    mlir::OpBuilder &, mlir::TypeRange, mlir::ValueRange, mlir::Location)>;

inline auto buildOneValue(const BuildValues &build) {
  return [build](mlir::OpBuilder &builder, mlir::Type type,
                 mlir::ValueRange inputs, mlir::Location location) {
    llvm::SmallVector<mlir::Value> built =
        build(builder, type, inputs, location);
    return built.empty() ? mlir::Value() : built.front();
  };
}

using Casts = llvm::SmallVector<mlir::UnrealizedConversionCastOp>;

#if LLVM_VERSION_MAJOR >= 22

/// One operand as a pattern receives it.
using AdaptorOperand = mlir::ValueRange;

inline void addTargetMaterialization(mlir::TypeConverter &converter,
                                     const BuildValues &build) {
  converter.addTargetMaterialization(
      [build](mlir::OpBuilder &builder, mlir::TypeRange types,
              mlir::ValueRange inputs, mlir::Location location) {
        return build(builder, types, inputs, location);
      });
}

inline void configure(mlir::ConversionConfig &config, const Options &options,
                      bool allowRollback) {
  using Mode = mlir::DialectConversionFoldingMode;
  constexpr std::array kModes{Mode::BeforePatterns, Mode::AfterPatterns,
                              Mode::Never};
  config.foldingMode = kModes[static_cast<size_t>(options.folding)];
  config.buildMaterializations = !options.keepCasts;
  config.attachDebugMaterializationKind = options.labelCasts;
  config.allowPatternRollback = allowRollback;
}

/// Returns the casts that remain.
inline Casts reconcileCasts(const Casts &casts) {
  Casts remaining;
  mlir::reconcileUnrealizedCasts(casts, &remaining);
  return remaining;
}

#else

using AdaptorOperand = mlir::Value;

inline void addTargetMaterialization(mlir::TypeConverter &converter,
                                     const BuildValues &build) {
  converter.addTargetMaterialization(buildOneValue(build));
}

inline void configure(mlir::ConversionConfig &, const Options &, bool) {}

/// No case that asks for it runs on this MLIR.
inline Casts reconcileCasts(const Casts &) { abort(); }

#endif

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_COMPAT_H
