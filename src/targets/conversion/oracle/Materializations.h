// The materialization oracle: each cast that outlives the conversion is one
// that a pattern gave cause for, and is built by that pattern's converter.
//
// Remapping a value gives cause for a target materialization, to the converted
// types and with the value's own type as the original. Replacing a value gives
// cause for a source materialization, back to its type. The location is the
// matched op's for an adaptor, and otherwise the value's, which is where
// upstream's tests expect errors.
//
// A cast that only undoes others is neither built nor kept. It cannot see one
// that could have been shared.

#ifndef ROLLFUZZ_CONVERSION_ORACLE_MATERIALIZATIONS_H
#define ROLLFUZZ_CONVERSION_ORACLE_MATERIALIZATIONS_H

#include "src/oracle/FindingLog.h"
#include "src/targets/conversion/actions/Bindings.h"
#include "src/targets/conversion/case/Case.h"

namespace rollfuzz {

/// Why the driver may build a cast.
struct CastCause {
  bool isTarget;
  Id value;
  PackedTypes types;
  int32_t location;
  /// The pattern's, or null.
  const ConverterRecipe *converter;
  /// For a folder or a plain pattern inside `legalize`: that of the caller.
  const ConverterRecipe *callersConverter = nullptr;
};

/// What a callback is given. A cast tells only some of it.
struct CastRequest {
  /// The op before which it is to be built.
  Address place;
  mlir::TypeRange types;
  mlir::ValueRange inputs;
  mlir::Location location;
  std::optional<bool> isTarget;
  const ConverterRecipe *converter = nullptr;
  mlir::Type originalType;
};

struct Materializations {
  const Bindings &bound;
  const std::vector<CastCause> &causes;
  FindingLog &log;
  /// The casts that the driver must reconcile away, once it has committed.
  llvm::SmallVector<mlir::Operation *> roundTrips;

  void check(const CastRequest &request) const;
  /// A callback was called although a later one builds whatever it is asked.
  void reportShadowedCallback() const;
  /// Checks each of the driver's casts inside `root`.
  void checkKeptCasts(mlir::Operation *root, bool areLabelled) const;
  /// The driver has reported an error at `location`, with no op to blame. One
  /// of its casts there must have no callback to build it.
  void checkFailure(mlir::Operation *root, mlir::Location location) const;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ORACLE_MATERIALIZATIONS_H
