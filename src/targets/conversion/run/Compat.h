// The public conversion API, spelled once for every supported MLIR.

#ifndef ROLLFUZZ_CONVERSION_RUN_COMPAT_H
#define ROLLFUZZ_CONVERSION_RUN_COMPAT_H

#include "src/support/Version.h"
#include "src/targets/conversion/case/Case.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Transforms/DialectConversion.h"

namespace rollfuzz {

/// `build` makes values of the given types from the given inputs, or none. Its
/// last argument is the original type, which may be null.
template <typename BuildValues>
auto buildOneValue(BuildValues build) {
  return [build](mlir::OpBuilder &builder, mlir::Type type,
                 mlir::ValueRange inputs, mlir::Location location) {
    llvm::SmallVector<mlir::Value> built =
        build(builder, type, inputs, location, mlir::Type());
    return built.empty() ? mlir::Value() : built.front();
  };
}

using Casts = llvm::SmallVector<mlir::UnrealizedConversionCastOp>;

inline Casts castsIn(mlir::Operation *root) {
  Casts casts;
  root->walk([&](Casts::value_type cast) { casts.push_back(cast); });
  return casts;
}

#if LLVM_VERSION_MAJOR >= 22

/// One operand as a pattern receives it.
using AdaptorOperand = mlir::ValueRange;

template <typename BuildValues>
void addTargetMaterialization(mlir::TypeConverter &converter,
                              BuildValues build) {
  converter.addTargetMaterialization(build);
}

/// The input's type is given as the original.
inline mlir::Value materializeTarget(const mlir::TypeConverter &converter,
                                     mlir::OpBuilder &builder, mlir::Type type,
                                     mlir::Value input) {
  return converter.materializeTargetConversion(builder, input.getLoc(), type,
                                               input, input.getType());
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
inline llvm::SmallVector<mlir::Operation *> reconcileCasts(const Casts &casts) {
  Casts remaining;
  mlir::reconcileUnrealizedCasts(casts, &remaining);
  return {remaining.begin(), remaining.end()};
}

#else

using AdaptorOperand = mlir::Value;

template <typename BuildValues>
void addTargetMaterialization(mlir::TypeConverter &converter,
                              BuildValues build) {
  converter.addTargetMaterialization(buildOneValue(build));
}

inline mlir::Value materializeTarget(const mlir::TypeConverter &converter,
                                     mlir::OpBuilder &builder, mlir::Type type,
                                     mlir::Value input) {
  return converter.materializeTargetConversion(builder, input.getLoc(), type,
                                               input);
}

inline void configure(mlir::ConversionConfig &, const Options &, bool) {}

/// No case that asks for it runs on this MLIR.
inline llvm::SmallVector<mlir::Operation *> reconcileCasts(const Casts &) {
  abort();
}

#endif

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_COMPAT_H
