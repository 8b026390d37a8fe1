// Builds the converters, the target and the patterns that a case describes.

#ifndef ROLLFUZZ_CONVERSION_RUN_RECIPE_H
#define ROLLFUZZ_CONVERSION_RUN_RECIPE_H

#include "src/targets/conversion/run/CaseTracker.h"

#include "mlir/Rewrite/FrozenRewritePatternSet.h"
#include "mlir/Transforms/DialectConversion.h"

#include <deque>

namespace rollfuzz {

class Recipe {
public:
  Recipe(RunState &run, CaseTracker &tracker);

  /// Patterns point into this, so it must not move its elements.
  std::deque<mlir::TypeConverter> converters;
  mlir::ConversionTarget target;
  mlir::FrozenRewritePatternSet patterns;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_RECIPE_H
