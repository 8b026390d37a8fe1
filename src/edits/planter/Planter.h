// Plants the mechanical faults in a copy of the driver. Each is switched on at
// run time.

#ifndef ROLLFUZZ_EDITS_PLANTER_PLANTER_H
#define ROLLFUZZ_EDITS_PLANTER_PLANTER_H

#include "src/edits/Editor.h"

#include <functional>

namespace rollfuzz::planter {

struct Function {
  /// As `Class::method`.
  std::string name;
  /// A constructor's initializers, and what is inside the braces.
  Tokens initializers, body;
};

struct Planter {
  /// Lists a fault, and returns the condition that holds while it is on.
  std::string add(const Function &function, const char *kind,
                  const std::string &change, bool isCore = false) {
    std::string name = function.name;
    if (size_t scope = name.find("::"); scope != std::string::npos)
      name.replace(scope, 2, ".");
    return addFault(faults, {name + "." + kind, change, function.name, isCore});
  }

  Source &source;
  std::vector<PlantedFault> &faults;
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

/// Why no check finds a fault.
struct Survival {
  /// Otherwise it cannot change behaviour.
  bool isBlindSpot;
  const char *reason;
};
/// For the faults of MLIR 22, which must have their numbers.
std::optional<Survival> explainSurvival(const PlantedFault &fault);

} // namespace rollfuzz::planter

#endif // ROLLFUZZ_EDITS_PLANTER_PLANTER_H
