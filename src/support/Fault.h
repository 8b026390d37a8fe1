// The switch for the faults in the planted build of the driver. The stock build
// has no faults, and never reads it.

#ifndef ROLLFUZZ_SUPPORT_FAULT_H
#define ROLLFUZZ_SUPPORT_FAULT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace rollfuzz {

struct Fault {
  llvm::StringLiteral name;
  /// The change to the driver, in a line.
  llvm::StringLiteral change;
  /// The part of the driver that it is in.
  const char *part = "";
  /// It is among those that `bench faults` takes without `--all`.
  bool isCore = true;
  /// If set, there is such a fault only if this is true.
  const bool *condition = nullptr;
  /// Why it cannot change behaviour; empty if it can.
  const char *whyHarmless = "";
  /// Why no check sees what it changes; empty if one should.
  const char *whyUnseen = "";

  bool exists() const { return !condition || *condition; }
};

/// Set by the planted build as the program starts.
inline llvm::ArrayRef<Fault> plantedFaults;
/// A position in `plantedFaults`, or -1.
inline int activeFault = -1;

inline llvm::StringRef activeFaultName() {
  return activeFault < 0 ? "" : plantedFaults[activeFault].name;
}

/// An empty name turns the fault off. False if there is no such fault.
inline bool plantFault(llvm::StringRef name) {
  activeFault = -1;
  for (const Fault &fault : plantedFaults)
    if (fault.name == name && fault.exists())
      activeFault = &fault - plantedFaults.begin();
  return name.empty() || activeFault >= 0;
}

} // namespace rollfuzz

#endif // ROLLFUZZ_SUPPORT_FAULT_H
