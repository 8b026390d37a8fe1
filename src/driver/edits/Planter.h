// Plants faults in a copy of the driver. Each is switched on at run time.

#ifndef ROLLFUZZ_DRIVER_EDITS_PLANTER_H
#define ROLLFUZZ_DRIVER_EDITS_PLANTER_H

#include "src/support/Source.h"

#include <functional>

namespace rollfuzz::planter {

struct Function {
  /// As `Class::method`.
  std::string name;
  /// A constructor's initializers, and what is inside the braces.
  Tokens initializers, body;
};

struct Planter {
  struct Fault {
    /// A mechanical fault is named after its function and kind, and is given a
    /// number once all are planted.
    std::string name, change, function;
    /// It is among those that `bench faults` takes without `--all`.
    bool isCore = false;
    bool isMechanical = true;
    /// It passes a default, which only the compiler knows the type to have.
    bool needsDefault = false;
  };

  /// Lists a fault, and returns the condition that holds while it is on.
  std::string add(const Fault &fault) {
    faults.push_back(fault);
    return "(::rollfuzz::activeFault == " + std::to_string(faults.size() - 1) +
           ")";
  }
  std::string add(const Function &function, const char *kind,
                  const std::string &change, bool isCore = false) {
    std::string name = function.name;
    if (size_t scope = name.find("::"); scope != std::string::npos)
      name.replace(scope, 2, ".");
    return add({name + "." + kind, change, function.name, isCore});
  }

  Source source;
  std::vector<Fault> faults;
};

/// Every function that the source defines, but those that only log.
std::vector<Function> findFunctions(const Source &source);
/// The part of the driver that a function belongs to.
const char *partOf(const std::string &function);

/// Drops each statement, negates each condition, and stops each loop early.
void plantStatementFaults(Planter &planter, const Function &function);
/// Drops each half of an `&&` or `||`, negates the condition of each `?:`, and
/// passes a default for each argument. `lambda` is given each lambda's body.
void plantExpressionFaults(Planter &planter, const Function &function,
                           Tokens expression,
                           const std::function<void(Tokens)> &lambda);

/// Plants those named faults whose anchors this driver has.
void plantNamedFaults(Planter &planter);

/// Why no check finds a fault.
struct Survival {
  /// Otherwise it cannot change behaviour.
  bool isBlindSpot;
  const char *reason;
};
/// For the faults of MLIR 22, which must have their numbers.
std::optional<Survival> explainSurvival(const Planter::Fault &fault);

} // namespace rollfuzz::planter

#endif // ROLLFUZZ_DRIVER_EDITS_PLANTER_H
