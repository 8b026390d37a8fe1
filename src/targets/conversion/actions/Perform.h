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

struct Performer {
  mlir::ConversionPatternRewriter &rewriter;
  /// The pattern's converter, or null.
  const mlir::TypeConverter *converter;
  Bindings &bound;

  /// Makes the call, whose effect the model already has, and binds what it
  /// makes: `made`, and the blocks from id `firstNewBlock` on. A remapping
  /// leaves its values in `remapped`.
  mlir::LogicalResult perform(const Call &call, Id made, Id firstNewBlock,
                              llvm::SmallVectorImpl<mlir::Value> &remapped);
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ACTIONS_PERFORM_H
