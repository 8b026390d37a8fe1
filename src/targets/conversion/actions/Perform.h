// The real half of a call.

#ifndef ROLLFUZZ_CONVERSION_ACTIONS_PERFORM_H
#define ROLLFUZZ_CONVERSION_ACTIONS_PERFORM_H

#include "src/targets/conversion/actions/Bindings.h"
#include "src/targets/conversion/actions/Call.h"

namespace mlir {
class ConversionPatternRewriter;
class TypeConverter;
} // namespace mlir

namespace rollfuzz {

/// What a call returns, besides success.
struct Answer {
  llvm::SmallVector<mlir::Value> values;
  /// For a conversion of a block or of a region.
  mlir::Block *block = nullptr;
};

struct Performer {
  mlir::ConversionPatternRewriter &rewriter;
  /// The pattern's converter, or null.
  const mlir::TypeConverter *converter;
  Bindings &bound;

  /// Makes the call, whose effect the model already has, and binds what it
  /// makes: `made`, and the blocks from id `firstNewBlock` on. A remapping,
  /// and `createOrFold`, leave their values in `answer`.
  mlir::LogicalResult perform(const Call &call, Id made, Id firstNewBlock,
                              Answer &answer);
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ACTIONS_PERFORM_H
