// Builds the converters, the target and the patterns that a case describes.

#ifndef ROLLFUZZ_RUN_RECIPE_H
#define ROLLFUZZ_RUN_RECIPE_H

#include "src/run/Referee.h"

#include "mlir/Rewrite/FrozenRewritePatternSet.h"
#include "mlir/Transforms/DialectConversion.h"

#include <deque>

namespace rollfuzz {

class Recipe {
public:
  Recipe(RunState &run, Referee &referee);

  /// Patterns point into this, so it must not move its elements.
  std::deque<mlir::TypeConverter> converters;
  mlir::ConversionTarget target;
  mlir::FrozenRewritePatternSet patterns;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_RUN_RECIPE_H
