// Reads the driver on standard input, and writes its planted copy.

#include "src/driver/edits/Planter.h"

#include <iostream>
#include <iterator>
#include <map>

using namespace rollfuzz::planter;

/// The core faults of a function come first, so that their names do not depend
/// on the others.
static void number(std::vector<Planter::Fault> &faults) {
  std::map<std::string, int> counts;
  for (bool isCore : {true, false})
    for (Planter::Fault &fault : faults)
      if (fault.isMechanical && fault.isCore == isCore)
        fault.name += "-" + std::to_string(++counts[fault.name]);
}

static void list(const Planter::Fault &fault, size_t position) {
  std::cout << "  {\"" << fault.name << "\", R\"fault(" << fault.change
            << ")fault\", \"" << partOf(fault.function) << "\", "
            << std::boolalpha << fault.isCore << ", "
            << (fault.needsDefault
                    ? "&rollfuzz::hasDefault<" + std::to_string(position) + ">"
                    : "nullptr");
  if (std::optional<Survival> survival = explainSurvival(fault))
    std::cout << (survival->isBlindSpot ? ", \"\"" : "")
              << ", LLVM_VERSION_MAJOR == 22 ? R\"why(" << survival->reason
              << ")why\" : \"\"";
  std::cout << "},\n";
}

int main() {
  Planter planter{Source({std::istreambuf_iterator<char>(std::cin), {}})};
  for (const Function &function : findFunctions(planter.source))
    plantStatementFaults(planter, function);
  plantNamedFaults(planter);
  number(planter.faults);
  std::cout << "#include \"src/driver/edits/Defaults.inc\"\n#line 1\n"
            << planter.source.render()
            << "static constexpr rollfuzz::Fault kPlantedFaults[] = {\n";
  for (size_t position = 0; position < planter.faults.size(); ++position)
    list(planter.faults[position], position);
  std::cout << "};\nstatic const auto kListed = rollfuzz::plantedFaults = "
               "kPlantedFaults;\n";
  return std::cout.flush() ? 0 : 1;
}
