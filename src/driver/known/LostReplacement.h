// One slot of the mapping holds both a value's replacement and its cached cast.
// An undo erases the key that its step wrote, whatever that step overwrote.

#ifndef ROLLFUZZ_DRIVER_KNOWN_LOSTREPLACEMENT_H
#define ROLLFUZZ_DRIVER_KNOWN_LOSTREPLACEMENT_H

#include "src/driver/track/Snapshot.h"

#include "llvm/ADT/ArrayRef.h"

namespace rollfuzz::known {

inline const Signature kLostReplacement{Oracle::Snapshot, "mapping-lost",
                                        "cast-overwrote-replacement"},
    kLostCast{Oracle::Snapshot, "mapping-lost", "cast-overwrote-cast"},
    kLostCastOfReplaced{Oracle::Snapshot, "mapping-lost",
                        "replacement-overwrote-cast"};

/// One of the three, or null if the entry was lost in some other way.
inline const Signature *findCauseOfLoss(const Entry &lost,
                                        const DriverState &before,
                                        llvm::ArrayRef<UndoneKey> undoneKeys) {
  const UndoneKey *undone =
      llvm::find_if(undoneKeys, [&](const UndoneKey &each) {
        return each.table == Table::Mapping && each.key == lost.key;
      });
  if (lost.table != Table::Mapping || undone == undoneKeys.end())
    return nullptr;
  bool byCast = undone->writer == StepKind::Cast;
  // Such an entry only marks its key erased, or caches a cast of it.
  const Entry *cast = before.find(Table::Casts, lost.value);
  if (lost.value.empty() || (cast && cast->value == lost.key))
    return byCast ? &kLostCast : &kLostCastOfReplaced;
  return byCast && before.castDefining(lost.value.front()) ? &kLostReplacement
                                                           : nullptr;
}

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_LOSTREPLACEMENT_H
