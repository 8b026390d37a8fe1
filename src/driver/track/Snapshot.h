// The snapshot oracle: after an undo, the IR and the driver's tables are as
// they were before the attempt.
//
// A snapshot may be of just a part of them; see Extent.h.
//
// It cannot see use-list order, blocks that were already unlinked, or a mistake
// that the attempt's successful twin would share. It compares addresses, so it
// needs a run in which none is reused.

#ifndef ROLLFUZZ_DRIVER_TRACK_SNAPSHOT_H
#define ROLLFUZZ_DRIVER_TRACK_SNAPSHOT_H

#include "src/driver/probe/DriverState.h"
#include "src/oracle/FindingLog.h"

#include "llvm/ADT/ArrayRef.h"

namespace rollfuzz {

enum class Aspect : uint8_t {
  /// That an op, or a block, comes next.
  Op,
  Block,
  Location,
  Attributes,
  Properties,
  Operand,
  Successor,
  Type,
};
inline constexpr std::array kAspectNames{
    "op-order",   "block-order", "location",  "attributes",
    "properties", "operand",     "successor", "type"};

/// One thing that is true of the IR.
struct Fact {
  /// The `index` of a fact that places its subject by `value`, which holds it
  /// or comes just before it.
  static constexpr uint32_t kParent = ~0U, kPrevious = ~1U;

  Aspect aspect;
  uint32_t index;
  /// An op or a block; for the order of either, what holds it.
  Address subject;
  /// An address, or a hash.
  Address value;

  bool operator==(const Fact &other) const {
    return aspect == other.aspect && index == other.index &&
           subject == other.subject && value == other.value;
  }
};
using Facts = std::vector<Fact>;

/// The IR is read under ASan, but this is built without it, for speed.
void addFact(Facts &facts, Aspect aspect, uint32_t index, Address subject,
             Address value);

struct Snapshot {
  Facts ir;
  DriverState driver;
};

/// What the run knows that helps to name a difference and its cause.
class Witness {
public:
  virtual ~Witness() = default;
  virtual std::string nameOf(Address address) const = 0;
  /// For a freed object, what it was and which step freed it.
  virtual std::string historyOf(Address address) const = 0;
  /// The value of a location, attributes or type fact, as text.
  virtual std::string show(const Fact &fact) const = 0;

  std::string namesOf(llvm::ArrayRef<Address> addresses) const;
  std::string describe(const Entry &entry) const;
};

/// The first difference between two lists of facts.
struct Change {
  /// Either is null if its list has ended.
  const Fact *was, *is;

  /// Of the two, the one that says more.
  const Fact &fact() const;
  /// A line for before, and one for after.
  std::vector<std::string> describe(const Witness &witness) const;
};

std::optional<Change> findChange(const Facts &before, const Facts &after);

/// Reports the first difference under `oracle`, and stops the run.
void compareIR(Oracle oracle, const Facts &before, const Facts &after,
               const Witness &witness, FindingLog &log);

/// A key that an undone attempt had written in one of the driver's tables.
struct UndoneKey {
  Addresses key;
  StepKind writer;
  Table table = Table::Mapping;
};

namespace symptoms {
struct ChangedIR {
  const Fact &fact;
};
struct LostEntry {
  const Entry &entry;
  const DriverState &before;
  llvm::ArrayRef<UndoneKey> undoneKeys;
};
/// An entry that the undone attempt itself wrote, outside the mapping, is left.
struct OwnEntryLeft {
  const Entry &entry;
};
} // namespace symptoms

void compareTables(const DriverState &before, const DriverState &after,
                   llvm::ArrayRef<UndoneKey> undoneKeys, const Witness &witness,
                   FindingLog &log);

/// When the driver turns to an op of its input, no earlier pattern or fold may
/// have left it other ops to legalize.
void checkNothingPending(const DriverState &state, Address op,
                         const Witness &witness, FindingLog &log);

} // namespace rollfuzz

#endif // ROLLFUZZ_DRIVER_TRACK_SNAPSHOT_H
