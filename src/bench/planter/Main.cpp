// Reads the driver on standard input, and writes its planted copy.

#include "src/bench/planter/Planter.h"

#include <iostream>
#include <iterator>

using namespace rollfuzz::planter;

int main() {
  Planter planter{Source({std::istreambuf_iterator<char>(std::cin), {}})};
  plantMechanicalFaults(planter);
  plantNamedFaults(planter);
  std::cout << "#include \"src/probe/Fault.h\"\n#line 1\n"
            << planter.source.render()
            << "static constexpr rollfuzz::Fault kPlantedFaults[] = {\n";
  for (const Planter::Fault &fault : planter.faults)
    std::cout << "  {\"" << fault.name << "\", R\"fault(" << fault.change
              << ")fault\"},\n";
  std::cout << "};\nstatic const auto kListed = rollfuzz::plantedFaults = "
               "kPlantedFaults;\n";
  return std::cout.flush() ? 0 : 1;
}
