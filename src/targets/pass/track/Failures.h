// Explains why a conversion fails: which patterns were tried on the op and how
// each ended, down to the first cause; or who left a cast in use.

#ifndef ROLLFUZZ_PASS_TRACK_FAILURES_H
#define ROLLFUZZ_PASS_TRACK_FAILURES_H

#include "src/driver/probe/Rewrites.h"
#include "src/targets/pass/track/Journal.h"

#include <map>

namespace rollfuzz::passes {

class Failures {
public:
  explicit Failures(Journal &journal) : journal(journal) {}

  void conversionBegins();
  // These nest as the driver's work does.
  void patternsBegin(mlir::Operation *op);
  void attemptBegins(int attempt, mlir::Operation *op);
  /// The driver does not apply a pattern to what that same pattern has made.
  void attemptRefused(const PatternLabel &pattern);
  void matchFails(MatchFailure reason);
  void patternSucceeded();
  void patternsEnd(bool succeeded, mlir::Operation *op);

  /// Call it with a conversion's first error, while the IR is as it was then.
  void explain(mlir::Diagnostic &error, llvm::ArrayRef<mlir::Operation *> roots,
               Finding &finding, Lead &lead) const;
  /// For a conversion that gives up at the latest op that nothing legalized.
  void explainGivingUp(Finding &finding, Lead &lead);

private:
  struct Trial {
    const PatternLabel *pattern;
    /// `kNoAttempt` if it was refused.
    int attempt;
    std::string reason;
    Stack declinedAt;
    bool succeeded = false;
    /// The round, in `failed`, of an op that it needed legalized.
    std::optional<size_t> illegal;

    bool lacksOperandType() const;
    /// The higher, the further it came.
    int rank() const;
  };
  /// The patterns for one op.
  struct Round {
    OpLabel op;
    Serial serial;
    llvm::StringRef pass;
    std::string types;
    std::vector<Trial> trials;
    /// Its conversion's first object.
    Serial conversion;
  };
  using OpKey = std::pair<Address, Address>;
  static OpKey keyOf(const OpLabel &op, Serial serial);

  void describe(const Round &round, size_t depth,
                std::vector<std::string> &lines) const;
  void nameFirstCause(const Round &round, Finding &finding, Lead &lead) const;
  /// False if no conversion has tried to legalize such an op.
  bool explainOp(const OpLabel &op, Serial serial, Finding &finding,
                 Lead &lead) const;
  void explainCast(mlir::Operation *cast, Finding &finding, Lead &lead) const;
  void explainUnconverted(mlir::Operation *op, llvm::StringRef role,
                          Finding &finding, Lead &lead) const;
  int findAuthorOf(mlir::Operation *op) const;
  std::string nameOf(int attempt) const;

  Journal &journal;
  Serial firstObject = 0;
  size_t firstStep = 0;
  std::vector<Round> open, failed;
  /// The failed rounds of each op of an input, over all passes.
  std::map<OpKey, std::vector<size_t>> history;
  /// For each attempt: the types of its op's results and block arguments.
  llvm::DenseMap<int, llvm::SmallVector<mlir::Type, 2>> originalTypes;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_FAILURES_H
