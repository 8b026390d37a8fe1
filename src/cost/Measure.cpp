// TARGET_cost [FAMILY/MODE SCALE LIMIT]
//
// Runs one large input, of SCALE times the family's size, and prints the work,
// or LIMIT if it is more. It fails if the run does. With no words it lists what
// it can measure.

#include "src/cost/Families.h"
#include "src/cost/Meter.h"

using namespace mlir;
using namespace rollfuzz;

static int measure(const Family &family, StringRef mode, int scale,
                   uint64_t limit) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  Job job = prepareJob(context, mode);
  OwningOpRef<ModuleOp> module = family.parse(context, family.size * scale);
  startMeter(limit);
  if (!module || failed(job(*module)))
    return 1;
  reportWork();
}

int main(int argc, char **argv) {
  for (const Family &family : allFamilies())
    for (const char *mode : allModes()) {
      std::string name = family.name + std::string("/") + mode;
      if (argc == 1)
        llvm::outs() << name << '\n';
      else if (argc == 4 && name == argv[1])
        return measure(family, mode, std::stoi(argv[2]), std::stoull(argv[3]));
    }
  return argc == 1 ? 0 : 2;
}
