// Plants faults in a copy of the driver. Each is switched on at run time.

#ifndef ROLLFUZZ_DRIVER_EDITS_PLANTER_H
#define ROLLFUZZ_DRIVER_EDITS_PLANTER_H

#include "src/support/Source.h"

namespace rollfuzz::planter {

struct Planter {
  struct Fault {
    std::string name, change;
  };

  /// Lists a fault, and returns the condition that holds while it is on.
  std::string add(const std::string &name, const std::string &change) {
    faults.push_back({name, change});
    return "(::rollfuzz::activeFault == " + std::to_string(faults.size() - 1) +
           ")";
  }

  Source source;
  std::vector<Fault> faults;
};

/// Drops each statement, and negates each condition, in the functions that undo
/// and commit and in the legalizer's failure paths.
void plantMechanicalFaults(Planter &planter);

/// Plants those named faults whose anchors this driver has.
void plantNamedFaults(Planter &planter);

} // namespace rollfuzz::planter

#endif // ROLLFUZZ_DRIVER_EDITS_PLANTER_H
