// The editor, with the mechanical faults planted in its first file, which is
// the driver. It is a program of its own since it is slow to compile.

#include "src/edits/planter/Planter.h"

using namespace rollfuzz::planter;

/// The core faults of a function come first, so that their names do not depend
/// on the others.
static void number(std::vector<PlantedFault> &faults) {
  std::map<std::string, int> counts;
  for (bool isCore : {true, false})
    for (PlantedFault &fault : faults)
      if (fault.isMechanical && fault.isCore == isCore)
        fault.name += "-" + std::to_string(++counts[fault.name]);
}

int main(int argc, char **argv) {
  Editor editor({argv + 1, argv + argc});
  Planter planter{editor.copies.front().source, editor.faults};
  for (const Function &function : findFunctions(planter.source))
    plantStatementFaults(planter, function);
  editor.wrap();
  number(editor.faults);
  for (PlantedFault &fault : editor.faults) {
    fault.part = partOf(fault.function);
    if (std::optional<Survival> survival = explainSurvival(fault))
      (survival->isBlindSpot ? fault.whyUnseen : fault.whyHarmless) =
          survival->reason;
  }
  editor.write();
}
