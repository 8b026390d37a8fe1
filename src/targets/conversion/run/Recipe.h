// Builds the converters, the target and the patterns that a case describes.

#ifndef ROLLFUZZ_CONVERSION_RUN_RECIPE_H
#define ROLLFUZZ_CONVERSION_RUN_RECIPE_H

#include "src/targets/conversion/run/Runner.h"

#include "mlir/Rewrite/FrozenRewritePatternSet.h"
#include "mlir/Transforms/DialectConversion.h"

namespace rollfuzz {

void fillConverter(const RunState &run, const ConverterRecipe &recipe,
                   mlir::TypeConverter &converter);
/// `converter` is the first one, or null.
void fillTarget(const RunState &run, const mlir::TypeConverter *converter,
                mlir::ConversionTarget &target);

class Recipe {
public:
  explicit Recipe(Runner &runner);

  std::array<mlir::TypeConverter, kMaxConverters> converters;
  mlir::ConversionTarget target;
  mlir::FrozenRewritePatternSet patterns;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_RECIPE_H
