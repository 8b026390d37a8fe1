// What the patterns asked for, which the driver's own state cannot say. Only a
// target that makes its patterns knows it.

#ifndef ROLLFUZZ_DRIVER_KNOWN_INTENT_H
#define ROLLFUZZ_DRIVER_KNOWN_INTENT_H

#include "src/driver/probe/DriverState.h"

#include <optional>
#include <string>

namespace rollfuzz {

/// The uses of the rewriter that have a part in some known bug.
enum class Idiom : uint8_t {
  Other,
  Reinsert,
  Clone,
  MoveRegionsIntoState,
  ReplaceArgument,
  EraseBlock,
  Remap,
  Legalize
};

struct CallInProgress {
  Idiom idiom;
  /// It converts the types of a region that has no op yet.
  bool convertsLooseRegion;
  bool hasConverter;
  /// Its op is one that the driver need not visit.
  bool isOnShelteredOp;
};

class Intent {
public:
  virtual ~Intent() = default;

  virtual std::optional<CallInProgress> currentCall() const = 0;
  virtual Idiom idiomBehind(const Step &step) const = 0;

  /// Whether the input or a pattern made the op or value, and not the driver.
  virtual bool knows(Address object) const = 0;
  virtual bool isLive(Address op) const = 0;
  /// By name, and not just along with an op around it.
  virtual bool wasErased(Address op) const = 0;
  /// Whether it is the top-level op, and in no block.
  virtual bool isLooseRoot(Address op) const = 0;

  /// Erased with no replacement.
  virtual bool wasDropped(Address value) const = 0;
  /// Replaced by a cast that the driver had handed to a pattern: directly, or
  /// anywhere along its chain of replacements.
  virtual bool isReplacedByCast(Address value) const = 0;
  virtual bool leadsThroughCast(Address value) const = 0;

  virtual bool hasCastsOfItsOwn() const = 0;
  /// Whether some op that is gone has a block that its entry cannot reach.
  virtual bool erasesUnreachableBlock() const = 0;
  // These give a value's name, or nothing if there is no such value.
  /// A block argument that ends up as a value of another type, other than by a
  /// signature conversion.
  virtual std::string findRetypedArgument() const = 0;
  virtual std::string findReplacedByErased() const = 0;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_DRIVER_KNOWN_INTENT_H
