// Traces bad IR back to whoever made it, so that the code which trips over it
// is not blamed.

#ifndef ROLLFUZZ_PASS_TRACK_BADVALUES_H
#define ROLLFUZZ_PASS_TRACK_BADVALUES_H

#include "src/targets/pass/track/Journal.h"

namespace rollfuzz::passes {

struct Culprit {
  /// The part of a signature that says what is bad.
  llvm::StringRef what;
  /// That in words.
  std::string detail;
  /// `kNoAttempt` for a callback, or for the pass's own code.
  int attempt;
  llvm::StringRef blame;
  Deed deed;
  /// The last part of a signature, such as which kind of value is null.
  std::string how;
};

class BadValues {
public:
  Signature signatureOf(const Culprit &culprit) const {
    return {Oracle::Pattern, culprit.what,
            journal.familyOf(culprit.attempt) +
                (culprit.how.empty() ? "" : "/" + culprit.how)};
  }

  explicit BadValues(const Journal &journal) : journal(journal) {}

  void conversionBegins();
  void conversionEnds();
  /// Looks for null types and operands in what the attempt made or modified.
  void attemptSucceeded(int attempt);
  void castMade(mlir::Operation *cast, int attempt);
  /// Forgets the nulls, once the IR has been verified.
  void passEnds() { nulls.clear(); }

  /// The maker of the first such null that is still in the IR.
  std::optional<Culprit> findNull() const;

  /// Who last made or modified `op`, since the pool had `firstObject` objects
  /// and the journal `firstStep` steps. With `prefersMaker`, a later change of
  /// a new op does not count.
  Culprit findAuthor(mlir::Operation *op, Serial firstObject, size_t firstStep,
                     bool prefersMaker = false) const;

  /// The making of the result that a materialization callback has just
  /// returned, if that is a new op.
  Deed findLastMaterialization() const;

private:
  struct Null {
    Serial holder;
    int attempt;
    bool isFromTypeCallback;
    Deed deed;
  };

  void look(Serial holder, int attempt, Deed deed);

  const Journal &journal;
  std::vector<Null> nulls;
  /// The objects that each outermost conversion made lie between these.
  std::vector<std::pair<Serial, Serial>> conversions;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_BADVALUES_H
