// The handover oracle: a pattern gets what the rewriter's documentation says.
// It runs if and only if its operands convert, it starts before its root, and
// each remapped value has the converted types and stands for the right values.
// Each call answers as the model says, and leaves the insertion point so.
//
// It cannot see which cast is handed over, nor where `legalize` leaves the
// insertion point.

#ifndef ROLLFUZZ_CONVERSION_ORACLE_HANDOVER_H
#define ROLLFUZZ_CONVERSION_ORACLE_HANDOVER_H

#include "src/driver/track/Snapshot.h"
#include "src/targets/conversion/actions/Effects.h"
#include "src/targets/conversion/actions/Perform.h"

#include "mlir/IR/Builders.h"

namespace rollfuzz {

struct Handover {
  const Case &input;
  const Bindings &bound;
  const Witness &witness;
  FindingLog &log;
  /// The first object that the remapping in progress may have made.
  Serial firstNewObject = 0;

  /// Whether the driver must get as far as the pattern's own code.
  bool shouldRun(const PatternRecipe &pattern, mlir::Operation *op) const;
  void checkRan(bool should, bool did) const;
  void checkStart(const mlir::OpBuilder &rewriter, mlir::Operation *op,
                  size_t operandCount) const;

  /// `key` is the real value for `value`.
  void checkRemapped(Id value, mlir::Value key, mlir::ValueRange handed,
                     const ConverterRecipe *converter);

  /// Where the call, which is about to be made, is to leave the insertion
  /// point. It may name freed IR, as the insertion point itself may.
  struct Point {
    mlir::Block *block;
    mlir::Block::iterator before;
    /// It is at the end of a block that is inlined.
    bool endsInlinedBlock = false;
  };
  Point predictPoint(const Call &call, const mlir::OpBuilder &rewriter) const;
  void checkPoint(const Call &call, Id made, Point expected,
                  const mlir::OpBuilder &rewriter) const;

  void checkAnswer(const Call &call, Id made, const Consequences &expected,
                   bool succeeded, const Answer &answer) const;

private:
  bool losesPiece(mlir::Value key, mlir::Value handed) const;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ORACLE_HANDOVER_H
