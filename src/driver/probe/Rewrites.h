// Lets an observer watch every call of a pattern or a folder, whichever driver
// makes it. src/edits/hooks puts the hooks in place.

#ifndef ROLLFUZZ_DRIVER_PROBE_REWRITES_H
#define ROLLFUZZ_DRIVER_PROBE_REWRITES_H

#include "mlir/Support/LLVM.h"
#include "mlir/Support/LogicalResult.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace mlir {
class Block;
class Diagnostic;
class FrozenRewritePatternSet;
class Operation;
class Pattern;
class PatternRewriter;
} // namespace mlir

namespace rollfuzz {

using MatchFailure = llvm::function_ref<void(mlir::Diagnostic &)>;

class RewriteObserver {
public:
  virtual ~RewriteObserver() = default;

  /// Each run of a driver makes one, and has it visit op after op.
  virtual void
  applicatorIsMade(const mlir::FrozenRewritePatternSet &patterns) = 0;
  virtual void visitBegins() = 0;

  /// If one of these returns false, the call is not made and counts as failed.
  /// Otherwise `callReturns` follows it. Calls nest.
  virtual bool patternIsCalled(const mlir::Pattern &pattern,
                               mlir::Operation *op,
                               mlir::PatternRewriter &rewriter) = 0;
  virtual bool folderIsCalled(mlir::Operation *op) = 0;
  virtual void callReturns(bool succeeded) = 0;

  /// These tell of any rewriter, with or without a listener.
  virtual void rewriterModified(mlir::Operation *op) = 0;
  virtual void rewriterErases(mlir::Operation *op) = 0;
  virtual void rewriterErases(mlir::Block *block) = 0;

  /// Why a conversion's pattern declines, in its own or the driver's words.
  virtual void matchFails(MatchFailure reason) = 0;
  /// A conversion is asked to convert the block, though no type need change.
  virtual void signatureConverts(mlir::Block *block) = 0;

  /// The transform interpreter runs an op of its script. Steps nest.
  virtual void scriptStepBegins(mlir::Operation *step) = 0;
  virtual void scriptStepEnds() = 0;
};

/// Null while nobody watches.
inline RewriteObserver *rewriteObserver = nullptr;

/// Each calls the observer's method, if there is an observer. They are out of
/// line, so that they add no edge to the code that is fuzzed.
namespace rewrites {
void applicatorIsMade(const mlir::FrozenRewritePatternSet &patterns);
void visitBegins();
bool patternIsCalled(const mlir::Pattern &pattern, mlir::Operation *op,
                     mlir::PatternRewriter &rewriter);
bool folderIsCalled(mlir::Operation *op);
mlir::LogicalResult callReturns(mlir::LogicalResult result);
void rewriterModified(mlir::Operation *op);
void rewriterErases(mlir::Operation *op);
void rewriterErases(mlir::Block *block);
void matchFails(MatchFailure reason);
void signatureConverts(mlir::Block *block);

/// After MLIR 23, `fold` gives its results in place of a status.
template <typename Op, typename... Arguments>
auto callFolder(Op *op, Arguments &...arguments)
    -> decltype(op->fold(arguments...)) {
  if (!folderIsCalled(op))
    return mlir::failure();
  auto result = op->fold(arguments...);
  (void)callReturns(mlir::success(succeeded(result)));
  return result;
}
} // namespace rewrites

} // namespace rollfuzz

#endif // ROLLFUZZ_DRIVER_PROBE_REWRITES_H
