// The rewriter's rules, for a pattern that nothing will undo: one of the greedy
// or the walk driver, or of a conversion with rollback off. If it fails, it has
// changed nothing. If it succeeds, it has changed something, and has told the
// rewriter of it.
//
// What is made or freed is seen anywhere, through the pool. A change in place
// is seen in all of a small input, and in a large one only near the op. It
// cannot see a block that moves whole, as by `takeBody`.

#ifndef ROLLFUZZ_PASS_TRACK_RULES_H
#define ROLLFUZZ_PASS_TRACK_RULES_H

#include "src/targets/pass/track/Journal.h"
#include "src/targets/pass/track/Stack.h"
#include "src/targets/pass/track/Tracer.h"

#include <memory>

namespace mlir {
class PatternRewriter;
} // namespace mlir

namespace rollfuzz::passes {

/// A rule that an attempt has broken.
struct Breach {
  /// The parts of its signature before and after the pattern.
  std::string what, how;
  std::string summary;
  std::vector<std::string> details;
  Deed deed;
  /// The IR now holds a pointer that will fault.
  bool isFatal = false;
};

class Rules {
public:
  Rules(Journal &journal, std::optional<Tracer> &tracer);
  ~Rules();

  /// The IR may have changed since the last call returned.
  void forgetIR();
  /// `rewriter` is null for a folder. Calls nest, and one that has another
  /// inside it is not judged.
  void callBegins(int attempt, mlir::Operation *op,
                  mlir::PatternRewriter *rewriter, bool isInConversion);
  /// `driver` is asked only if it matters.
  std::optional<Breach> callEnds(bool succeeded,
                                 llvm::function_ref<PlainDriver()> driver);
  /// The running pattern has started a driver of its own.
  void excuseCall();

  /// A conversion tells no listener of its replacements, so there any
  /// rewriter's word is taken.
  void rewriterModified(mlir::Operation *op);
  void rewriterErases(mlir::Operation *op);
  void rewriterErases(mlir::Block *block);
  /// A fold inside the running pattern has changed the op in place.
  void foldedInPlace(mlir::Operation *op);

private:
  class Call;
  Call *runningInConversion() const;

  Journal &journal;
  std::optional<Tracer> &tracer;
  /// Those from `depth` on are kept for their memory.
  std::vector<std::unique_ptr<Call>> calls;
  size_t depth = 0;
  /// In ops to capture.
  int64_t allowance = 40'000;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_RULES_H
