// Reads the driver on standard input, and writes its planted copy.

#include "src/driver/edits/Planter.h"

#include <iostream>
#include <iterator>
#include <map>

using namespace rollfuzz::planter;

/// Faults are numbered by their places in the source, so these are for 22.
static const std::map<std::string, std::string> kHarmlessOn22{
    {"OperationLegalizer.legalizeWithPattern.drop-8",
     "the applicator calls `onFailure` next, which resets to the same state"},
    {"OperationLegalizer.legalizeWithPattern.negate-2",
     "with rollback on, the loop is over an empty set; with it off, the unused "
     "casts are erased by the next success or at the end"}};

int main() {
  Planter planter{Source({std::istreambuf_iterator<char>(std::cin), {}})};
  plantMechanicalFaults(planter);
  plantNamedFaults(planter);
  std::cout << "#include \"src/support/Fault.h\"\n#line 1\n"
            << planter.source.render()
            << "static constexpr rollfuzz::Fault kPlantedFaults[] = {\n";
  for (const Planter::Fault &fault : planter.faults) {
    std::cout << "  {\"" << fault.name << "\", R\"fault(" << fault.change
              << ")fault\"";
    if (auto why = kHarmlessOn22.find(fault.name); why != kHarmlessOn22.end())
      std::cout << ", LLVM_VERSION_MAJOR == 22 ? \"" << why->second
                << "\" : \"\"";
    std::cout << "},\n";
  }
  std::cout << "};\nstatic const auto kListed = rollfuzz::plantedFaults = "
               "kPlantedFaults;\n";
  return std::cout.flush() ? 0 : 1;
}
